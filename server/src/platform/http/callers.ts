import type { IncomingMessage } from 'node:http';
import type { Request, Response } from 'express';
import type { EntityManager } from 'typeorm';
import { DEFAULT_LANGUAGE, pickLanguage } from '../../shared/languages';
import { signedIn, type Context, type FindPartner, type FindSession } from '../access/context';
import { READS } from '../access/read-limit';
import { networkOf, type Throttle } from '../access/throttle';
import { isPublicSite, type Config } from '../config/config';
import { outlastOutage } from '../db/outage';
import type { EventBus } from '../events/event-bus';
import type { Log } from '../log';
import { cookiesOf, sessionCookieName } from './credentials';
import { requestIdOf } from './request-log';

/** A socket's request never passes through Express, so it lacks what Express adds. */
type AnyRequest = IncomingMessage & Partial<Pick<Request, 'ip' | 'protocol' | 'acceptsLanguages'>>;

/** Works out who is behind a request, over HTTP and WebSocket alike. */
export class Callers {
  constructor(
    private readonly config: Config,
    private readonly log: Log,
    private readonly throttle: Throttle,
    private readonly db: EntityManager,
    private readonly events: EventBus,
    private readonly findSession: FindSession,
    private readonly findPartner: FindPartner,
  ) {}

  /** Whether a browser sent this on behalf of another site's page. Programs send no Origin. */
  isForeign({ headers: { origin, host } }: IncomingMessage): boolean {
    const { publicUrl } = this.config;
    if (origin === undefined || origin === publicUrl) return false;
    // Anyone on the network can forge the plain-HTTP twin of a secure site.
    if (origin === publicUrl?.replace(/^https:/, 'http:')) return true;
    return !URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase();
  }

  /** Waits while the database is away, for as long as the socket is open. */
  contextOfSocket(request: IncomingMessage): Promise<Context> {
    return outlastOutage(
      this.db,
      () => this.contextOf(request),
      () => !request.socket.destroyed,
    );
  }

  /** The site's address, for links. */
  originOf(request: AnyRequest): string {
    return this.config.publicUrl ?? `${request.protocol ?? 'http'}://${request.headers.host}`;
  }

  async contextOf(request: AnyRequest, response?: Response): Promise<Context> {
    const { config, db, events, findSession, log, throttle } = this;
    const cookieName = sessionCookieName(config);
    const token = cookiesOf(request)[cookieName];
    const key = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const origin = this.originOf(request);
    const cookie = {
      httpOnly: true,
      sameSite: 'lax',
      secure: origin.startsWith('https:'),
    } as const;

    const ctx: Context = {
      db,
      events,
      log,
      origin,
      request,
      requestId: requestIdOf(response),
      language: pickLanguage(request.acceptsLanguages?.() ?? []) ?? DEFAULT_LANGUAGE,
      client: {
        address: networkOf(request.ip ?? request.socket.remoteAddress ?? ''),
        userAgent: request.headers['user-agent'],
      },
      asked: new Set(),
      mutations: [],
      session: null,
      isPartner: key !== undefined && (await this.findPartner(db, key)),
      sessionToken: token,
      async mayRead(cost) {
        if (!isPublicSite(config) || signedIn(this) || this.isPartner) return true;
        return throttle.allows(READS, this.client.address, cost);
      },
      // These two write to `this`, not to `ctx`: Apollo hands resolvers a copy.
      async reloadSession() {
        this.session = this.sessionToken ? await findSession(db, this.sessionToken) : null;
      },
      setSessionCookie(value, maxAge) {
        this.sessionToken = value ?? undefined;
        if (value === null) response?.clearCookie(cookieName, cookie);
        else response?.cookie(cookieName, value, { ...cookie, maxAge });
      },
    };
    await ctx.reloadSession();
    return ctx;
  }
}
