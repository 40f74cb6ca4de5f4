import { Any, In, MoreThan, type EntityManager } from 'typeorm';
import type { Context } from '../../platform/access/context';
import { DAY, dayOf, fromNow, MINUTE } from '../../platform/clock';
import { takeTurn } from '../../platform/db/data-source';
import { announce } from '../../platform/events/event-bus';
import type { Platform } from '../../platform/feature';
import type { Language } from '../../shared/languages';
import {
  NOTE_KINDS,
  PROPOSAL_KINDS,
  WATCH_SOURCES,
  type WatchSourceName,
} from '../../shared/watch';
import { heldEntries } from '../content';
import { say, type Remark, type Variants } from '../variants';
import {
  comparePapers,
  compareTrials,
  compareVariants,
  type Comparison,
  type Finding,
} from './findings';
import { readTrials } from './sources/clinical-trials';
import { readClinVar } from './sources/clinvar';
import { readPapers } from './sources/europe-pmc';
import type { Harvest } from './sources/json';
import { SourceFailure } from './sources/source-client';
import { ProposalRecord, WatchSourceRecord } from './watch.entity';

const WEEK = 7 * DAY;
/** A check that is still going by then is given up. */
const LONGEST_CHECK = 20 * MINUTE;
const BATCH = 200;

export interface Outcome {
  name: WatchSourceName;
  hasFailed: boolean;
  seen: number;
  proposed: number;
  remarks: Remark[];
}

/** A source's records, and how to compare them with the site as it is once they have all come. */
type Reading = Omit<Harvest<never>, 'items'> & {
  compare(transaction: EntityManager): Promise<Comparison>;
};

export const messageOf = (remarks: Remark[], language: Language): string =>
  remarks.map((remark) => say(language, remark)).join(' ');

/** One that has no record yet is off. */
export async function watchSources(db: EntityManager): Promise<WatchSourceRecord[]> {
  const stored = await db.find(WatchSourceRecord);
  return WATCH_SOURCES.map((name) => stored.find((source) => source.name === name) ?? blank(name));
}

const blank = (name: WatchSourceName): WatchSourceRecord => ({
  ...{ name, isWeekly: false, isRequested: false, seen: 0, hasFailed: false, remarks: [] },
  ...{ runningUntil: null, triedAt: null, succeededAt: null },
});

async function note(
  transaction: EntityManager,
  names: readonly WatchSourceName[],
  changes: Partial<WatchSourceRecord>,
): Promise<void> {
  await transaction
    .createQueryBuilder()
    .insert()
    .into(WatchSourceRecord)
    .values(names.map(blank))
    .orIgnore()
    .execute();
  await transaction.update(WatchSourceRecord, { name: In(names) }, changes);
  await announce(transaction, 'WATCH', null);
}

/** Returns the findings that are new. An open one goes only if the source now says otherwise of its subject. */
async function keep(
  transaction: EntityManager,
  source: WatchSourceName,
  { findings, subjects }: Comparison,
  createdAt: Date,
): Promise<Finding[]> {
  const keyOf = ({ subject, kind, difference }: Finding): string =>
    `${kind} ${difference} ${subject}`;
  const known = new Map(
    (await transaction.findBy(ProposalRecord, { source })).map((it) => [keyOf(it), it]),
  );
  const [found, spokenOf] = [new Set(findings.map(keyOf)), new Set(subjects)];
  const stale = [...known].filter(
    ([key, it]) => !it.isSettled && spokenOf.has(it.subject) && !found.has(key),
  );
  await transaction.delete(ProposalRecord, { id: Any(stale.map(([, { id }]) => id)) });

  const open = findings.filter((finding) => !known.get(keyOf(finding))?.isSettled);
  for (let at = 0; at < open.length; at += BATCH) {
    const rows = open
      .slice(at, at + BATCH)
      .map((finding) => ({ ...finding, source, createdAt, isSettled: false }));
    await transaction
      .createQueryBuilder()
      .insert()
      .into(ProposalRecord)
      .values(rows)
      .orUpdate(['title', 'category', 'rank', 'data'], ['source', 'subject', 'kind', 'difference'])
      .execute();
  }
  return findings.filter((finding) => !known.has(keyOf(finding)));
}

export class CheckService {
  constructor(
    private readonly platform: Platform,
    private readonly variants: Variants,
  ) {}

  setWeekly({ db }: Context, isWeekly: boolean): Promise<void> {
    return db.transaction((transaction) => note(transaction, WATCH_SOURCES, { isWeekly }));
  }

  /** The job does it, as it may take minutes. A second press meanwhile asks for nothing more. */
  request({ db }: Context): Promise<void> {
    return db.transaction(async (transaction) => {
      await takeTurn(transaction, 'watch');
      const idle = (await watchSources(transaction)).filter((source) => !this.isRunning(source));
      if (idle.length > 0)
        await note(
          transaction,
          idle.map(({ name }) => name),
          { isRequested: true },
        );
    });
  }

  isRunning({ runningUntil }: WatchSourceRecord): boolean {
    return runningUntil !== null && runningUntil > this.platform.clock.now();
  }

  /** Those that were asked for, or whose week is up. One that failed is tried again the next day. */
  async checkDue(db: EntityManager, stopping: AbortSignal): Promise<void> {
    const { clock } = this.platform;
    const isDue = (source: WatchSourceRecord): boolean => {
      const { isRequested, isWeekly, triedAt, hasFailed } = source;
      const isTime = !triedAt || triedAt <= fromNow(clock, hasFailed ? -DAY : -WEEK);
      return !this.isRunning(source) && (isRequested || (isWeekly && isTime));
    };
    const claimed = await db.transaction(async (transaction) => {
      await takeTurn(transaction, 'watch');
      const names = (await watchSources(transaction)).filter(isDue).map(({ name }) => name);
      const runningUntil = fromNow(clock, LONGEST_CHECK + MINUTE);
      if (names.length > 0) await note(transaction, names, { runningUntil, isRequested: false });
      return names;
    });
    await this.check(db, claimed, stopping);
  }

  /** Each source by itself, so that one that is down holds up no other. */
  check(
    db: EntityManager,
    names: readonly WatchSourceName[],
    stopping: AbortSignal,
  ): Promise<Outcome[]> {
    return Promise.all(
      names.map(async (name): Promise<Outcome> => {
        const timeout = AbortSignal.timeout(LONGEST_CHECK);
        try {
          return await this.save(
            db,
            name,
            await this.read(db, name, AbortSignal.any([stopping, timeout])),
          );
        } catch (error) {
          const remarks = [this.causeOf(error, stopping, timeout)];
          // A study may stop naming the gene, so the registry is believed when it says so twice.
          const isBelieved =
            name === 'CLINICAL_TRIALS' &&
            error instanceof SourceFailure &&
            error.reason === 'empty';
          const failure = {
            ...(isBelieved && { seen: 0 }),
            hasFailed: true,
            remarks,
            runningUntil: null,
            triedAt: this.platform.clock.now(),
          };
          await db.transaction((transaction) => note(transaction, [name], failure));
          return { name, hasFailed: true, seen: 0, proposed: 0, remarks };
        }
      }),
    );
  }

  private causeOf(err: unknown, stopping: AbortSignal, timeout: AbortSignal): Remark {
    if (err instanceof SourceFailure) return err.remark;
    if (stopping.aborted) return { id: 'watch.failure.stopped' };
    if (timeout.aborted) return { id: 'watch.failure.endless' };
    this.platform.log.error({ err }, 'The watch failed');
    return { id: 'watch.failure.own' };
  }

  private async read(
    db: EntityManager,
    name: WatchSourceName,
    stopping: AbortSignal,
  ): Promise<Reading> {
    const { clock, config } = this.platform;
    const gene = await this.variants.symbolOfGene(db);
    if (name === 'CLINVAR') {
      const { items, ...read } = await readClinVar(gene, config, stopping);
      return {
        ...read,
        compare: (transaction) => compareVariants(transaction, this.variants.imports, items),
      };
    }
    if (name === 'EUROPE_PMC') {
      const { items, ...read } = await readPapers(gene, config, stopping);
      return { ...read, compare: (transaction) => comparePapers(transaction, gene, items) };
    }
    const numbers = (await heldEntries(db, 'TRIAL')).map(({ facts }) => facts.nctId);
    const { items, ...read } = await readTrials(gene, numbers, config, stopping);
    return {
      ...read,
      compare: (transaction) => compareTrials(transaction, items, dayOf(clock.now())),
    };
  }

  private save(db: EntityManager, name: WatchSourceName, reading: Reading): Promise<Outcome> {
    const { seen } = reading;
    const now = this.platform.clock.now();
    return db.transaction(async (transaction) => {
      await takeTurn(transaction, 'watch');
      // These sources keep their records for good, so one that had some and gives none is at fault.
      const hadSome = await transaction.existsBy(WatchSourceRecord, { name, seen: MoreThan(0) });
      if (seen === 0 && hadSome) throw new SourceFailure('empty');

      const added = await keep(transaction, name, await reading.compare(transaction), now);
      const notes = NOTE_KINDS.map((kind) => ({
        id: `watch.remark.${kind}`,
        values: { count: added.filter((it) => it.kind === kind).length },
      }));
      const proposed = added.filter(({ kind }) => PROPOSAL_KINDS.some((it) => it === kind)).length;
      const remarks = [
        seen > 0
          ? { id: 'watch.remark.read', values: { seen, proposed } }
          : { id: 'watch.remark.none' },
        ...notes.filter(({ values }) => values.count > 0),
        ...reading.remarks,
      ];
      await note(transaction, [name], {
        seen,
        remarks,
        hasFailed: false,
        runningUntil: null,
        triedAt: now,
        succeededAt: now,
      });
      await announce(transaction, 'RESEARCH', null);
      return { name, hasFailed: false, seen, proposed, remarks };
    });
  }
}
