import type { IncomingMessage } from 'node:http';
import type { EntityManager } from 'typeorm';
import type { Language } from '../../shared/languages';
import { isGranted, type Permission, type Role } from '../../shared/permissions';
import type { EventBus } from '../events/event-bus';
import type { Log } from '../log';
import { RequestError } from '../request-error';

export interface CurrentSession {
  id: string;
  accountId: string;
  /** What she may act as now. */
  role: Role;
  /** Her role on a public site's staff, which waits until she adds a second factor. */
  withheldRole?: Role;
  /** Whatever her role. It waits for a second factor too. */
  translatesInto: Language | null;
  /** Chosen with "remember me". */
  remembered: boolean;
  secondFactor: 'NONE' | 'PENDING' | 'VERIFIED';
}

/** Who is calling, and with what. Every service takes it first. */
export interface Context {
  db: EntityManager;
  events: EventBus;
  log: Log;
  language: Language;
  session: CurrentSession | null;
  /** Whether the request came with a research partner's live API key. */
  isPartner: boolean;
  /** For passport and the platform. What a service needs of it has a field of its own here. */
  request: IncomingMessage;
  client: { address: string; userAgent: string | undefined };
  /** Our own origin, as this caller reaches it. */
  origin: string;
  /** For the log. The caller has it too, as X-Request-Id. */
  requestId: string;
  /** How each of this request's mutations has ended, whatever its caller selected. */
  /** The permissions that were asked about. While there is none, anyone would get the same answer. */
  asked: Set<Permission>;
  mutations: ('DONE' | 'REFUSED')[];
  /** Counts a visitor's read on a public site, and says whether it is within the limit. */
  mayRead(cost: number): Promise<boolean>;
  /** Reads the session again, as a socket outlives changes to it. */
  reloadSession(): Promise<void>;
  /** Sets the session cookie; with no lifetime it ends with the browser. Null clears it. */
  setSessionCookie(token: string | null, lifetime?: number): void;
  /** The token that this request came with. */
  sessionToken: string | undefined;
}

export type FindSession = (db: EntityManager, token: string) => Promise<CurrentSession | null>;

export type FindPartner = (db: EntityManager, key: string) => Promise<boolean>;

/** The session, once it carries rights: someone who owes a second factor is still a visitor. */
export function signedIn({ session }: Context): CurrentSession | null {
  return session?.secondFactor === 'PENDING' ? null : session;
}

export function can(ctx: Context, permission: Permission): boolean {
  if (permission !== 'PUBLIC') ctx.asked.add(permission);
  if (ctx.isPartner && isGranted('PARTNER', permission)) return true;
  if (signedIn(ctx)?.translatesInto && isGranted('TRANSLATOR', permission)) return true;
  return isGranted(signedIn(ctx)?.role ?? 'VISITOR', permission);
}

export function requireSession(ctx: Context): CurrentSession {
  const session = signedIn(ctx);
  if (!session) throw new RequestError('UNAUTHENTICATED', 'Authentication required');
  return session;
}

export function requirePermission(ctx: Context, permission: Permission): void {
  if (can(ctx, permission)) return;
  const { withheldRole } = requireSession(ctx);
  if (withheldRole && isGranted(withheldRole, permission)) {
    throw new RequestError('FORBIDDEN', 'Access denied: staff must first add a second factor');
  }
  throw new RequestError('FORBIDDEN', `Access denied: this needs the ${permission} permission`);
}
