// The one way in which the watch reaches outside. A source is trusted with neither time nor memory.
import { setTimeout as sleep } from 'node:timers/promises';
import type { SourcesConfig } from '../../../platform/config/config';
import { cleanText } from '../../../shared/validation/fields';
import type { Remark } from '../../variants';
import { Json } from './json';

const MAX_MEGABYTES = 12;
const TRIES = 3;
const LONGEST_WAIT_SECONDS = 60;
/** In one check of one source, retries included. */
const MAX_REQUESTS = 600;

type Cause =
  | 'unreachable'
  | 'timeout'
  | 'busy'
  | 'status'
  | 'tooLarge'
  | 'unreadable'
  | 'refused'
  | 'endless'
  | 'empty';

/** Its remark names the cause, for the admin. */
export class SourceFailure extends Error {
  readonly remark: Remark;

  constructor(
    readonly reason: Cause,
    detail: string | number = '',
    /** In seconds, if another try may go better. */
    readonly retryAfter?: number,
  ) {
    super(reason);
    this.remark = {
      id: `watch.failure.${reason}`,
      values: { detail: cleanText(String(detail).slice(0, 200)) },
    };
  }
}

/** `Retry-After` is a number of seconds, or a date. */
function waitAskedBy(response: Response): number {
  const asked = response.headers.get('retry-after') ?? '';
  return (/^\d+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000) || 0;
}

async function bodyOf(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((bytes += chunk.length) > MAX_MEGABYTES * 2 ** 20) throw new SourceFailure('tooLarge');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function parse(body: string): unknown {
  if (body.trim() === '') throw new SourceFailure('empty', '', 0);
  try {
    return JSON.parse(body) as unknown;
  } catch {
    // Such as a page of HTML that says that the service is down.
    throw new SourceFailure(
      'unreadable',
      /<ERROR>([^<]*)/.exec(body)?.[1] ?? (body.trim()[0] === '<' ? 'HTML' : 'JSON'),
      0,
    );
  }
}

export class SourceClient {
  private requests = 0;

  constructor(
    private readonly base: string,
    private readonly perSecond: number,
    private readonly config: SourcesConfig,
    private readonly stopping: AbortSignal,
  ) {}

  /** `read` may throw a failure too, as errors come with status 200. */
  async get<Result>(
    path: string,
    query: Record<string, string | undefined>,
    read: (body: Json) => Result,
  ): Promise<Result> {
    const given = Object.entries(query).filter((pair): pair is [string, string] =>
      Boolean(pair[1]),
    );
    const url = `${this.base}/${path}?${new URLSearchParams(given).toString()}`;
    for (let tries = 1; ; tries++) {
      try {
        return read(new Json(await this.request(url)));
      } catch (error) {
        const wait = error instanceof SourceFailure ? error.retryAfter : undefined;
        if (wait === undefined || wait > LONGEST_WAIT_SECONDS || tries === TRIES) throw error;
        await this.pause(Math.max(wait, tries));
      }
    }
  }

  private pause(seconds: number): Promise<void> {
    return sleep(seconds * this.config.second, undefined, { signal: this.stopping });
  }

  private async request(url: string): Promise<unknown> {
    if (++this.requests > MAX_REQUESTS) throw new SourceFailure('endless');
    if (this.requests > 1) await this.pause(1.05 / this.perSecond);
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), this.config.timeout);
    try {
      const response = await fetch(url, {
        headers: { accept: 'application/json', 'user-agent': 'kcnv2-site' },
        // Only the configured addresses are ever asked.
        redirect: 'manual',
        signal: AbortSignal.any([this.stopping, timeout.signal]),
      });
      if (response.ok) return parse(await bodyOf(response));
      const { status } = response;
      if (status === 429) throw new SourceFailure('busy', '', waitAskedBy(response));
      // A 400 says why in plain text.
      const why = response.headers.get('content-type')?.startsWith('text/plain')
        ? await bodyOf(response)
        : '';
      throw new SourceFailure(
        'status',
        `${status} ${why}`,
        status >= 500 ? waitAskedBy(response) : undefined,
      );
    } catch (error) {
      this.stopping.throwIfAborted();
      if (error instanceof SourceFailure) throw error;
      if (timeout.signal.aborted) throw new SourceFailure('timeout', this.config.timeout / 1000, 0);
      throw new SourceFailure(
        'unreachable',
        (error as { cause?: { code?: string } }).cause?.code ?? 'fetch',
        0,
      );
    } finally {
      clearTimeout(timer);
      // Lets go of a reply that was not read to its end.
      timeout.abort();
    }
  }
}

/** So that a list that ended early does not pass for a whole one. */
export function shortfall(listed: number, seen: number): Remark[] {
  if (listed > 0 && seen === 0) throw new SourceFailure('empty');
  return listed > seen ? [{ id: 'watch.remark.short', values: { listed, seen } }] : [];
}
