// The table `retractions`, as a file of JSON lines that outlives the database.
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { HOUR } from '../clock';
import { OperatorError } from '../config/operator-error';
import { isId } from '../db/records';
import { holdingAlone, withSession } from '../db/session';
import type { Job } from '../jobs/jobs';
import type { Storage } from '../storage/storage';
import { RETRACTION_KINDS, RetractionRecord, type Retraction } from './retraction.entity';

export const LIST_NAME = 'retractions.jsonl';

function readLine(line: string): Retraction | undefined {
  try {
    const { id, createdAt, kind, subject, reinstated } = JSON.parse(line) as Retraction;
    const time = new Date(createdAt);
    const isWhole = isId(id) && isId(subject) && time.getTime() > 0;
    if (!isWhole || !RETRACTION_KINDS.includes(kind) || typeof reinstated !== 'boolean') return;
    return { id, createdAt: time, kind, subject, reinstated };
  } catch {
    return undefined;
  }
}

/** A line that is passed over could be someone's erasure, so one that cannot be read is an error. */
export function parseList(content: string, name: string): Retraction[] {
  return content.split('\n').flatMap((line, at) => {
    const retraction = line.trim() === '' ? [] : readLine(line);
    if (retraction) return retraction;
    throw new OperatorError(
      `Line ${at + 1} of ${name} is damaged, or is of a newer release. Mend or delete that line.`,
    );
  });
}

export class RetractionList {
  /** `place` is what the operator knows the storage as. */
  constructor(
    private readonly storage: Storage,
    private readonly place: string,
  ) {}

  /** Empty where there is no list. */
  async read(): Promise<Retraction[]> {
    if ((await this.storage.sizeOf(LIST_NAME)) === null) return [];
    const content = await text(await this.storage.read(LIST_NAME));
    return parseList(content, `${LIST_NAME} in ${this.place}`);
  }

  /** Only ever adds: the list may know more than the database does. */
  async add(retractions: Retraction[]): Promise<void> {
    const listed = await this.read();
    const ids = new Set(listed.map(({ id }) => id));
    const added = retractions.filter(({ id }) => !ids.has(id));
    if (added.length === 0) return;
    const lines = [...listed, ...added].map(
      ({ id, createdAt, kind, subject, reinstated }) =>
        `${JSON.stringify({ id, createdAt, kind, subject, reinstated })}\n`,
    );
    await this.storage.write(LIST_NAME, Readable.from([Buffer.from(lines.join(''))]));
  }
}

/** At once after each commit. The hourly run puts back a list that was lost. */
export const copyRetractions = (list: RetractionList): Job => ({
  name: 'list retractions outside the database',
  every: HOUR,
  inEveryInstance: true,
  wakeOn: 'RETRACTION',
  run: (db) =>
    withSession(db, (session) =>
      holdingAlone(session, LIST_NAME, async () =>
        list.add(await session.find(RetractionRecord, { order: { createdAt: 'ASC' } })),
      ),
    ),
});
