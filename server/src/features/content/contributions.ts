import { In, IsNull, MoreThan, Raw, type EntityManager } from 'typeorm';
import { can, requireSession } from '../../platform/access/context';
import type { Clock } from '../../platform/clock';
import type {
  ListNovelties,
  Novelty,
  ShowsFile,
  Task,
  Translatable,
  Translatables,
} from '../../platform/contributions';
import { takeTurn } from '../../platform/db/data-source';
import { editorPageOf } from '../../shared/paths';
import { isDueForReview } from '../../shared/research';
import { proseOf } from '../../shared/translations';
import { CONTENT, CONTENT_KINDS, type ContentKind } from '../../shared/validation/content';
import { ContentEntryRecord } from './entry.entity';
import { FOR_ANYONE, IN_ORDER, nameOf } from './reading';
import { editEntry, entryHistory } from './saving';

export const showsFile: ShowsFile = (ctx, ids) =>
  ctx.db.existsBy(ContentEntryRecord, {
    id: In(ids),
    ...(can(ctx, 'READ_LIBRARY') ? { published: true } : FOR_ANYONE),
  });

export async function tasks(db: EntityManager, now: Date): Promise<Task[]> {
  const select = { kind: true, id: true };
  const drafts = await db.find(ContentEntryRecord, { select, where: { releasedAt: IsNull() } });
  const corrected = await db.find(ContentEntryRecord, {
    select,
    where: {
      id: Raw((id) => `${id} IN (SELECT entry_id FROM starter_entries WHERE offer IS NOT NULL)`),
    },
  });
  const withholdings = await entryHistory.endedBy(db, 'WITHHOLD').getMany();
  const withheld = await db.find(ContentEntryRecord, {
    select,
    where: { id: In(withholdings.map(({ recordId }) => recordId)) },
  });
  const dated = await db.find(ContentEntryRecord, {
    select: { ...select, facts: true },
    where: {
      published: true,
      kind: In(CONTENT_KINDS.filter((kind) => 'checkedOn' in CONTENT[kind].facts.fields)),
    },
  });
  const due = dated.filter(({ facts }) =>
    isDueForReview((facts as { checkedOn: string }).checkedOn, now),
  );
  const byKind = (name: Task['name'], entries: ContentEntryRecord[]): Task[] =>
    CONTENT_KINDS.map((kind) => ({
      name,
      list: `content.kind.${kind}`,
      count: entries.filter((entry) => entry.kind === kind).length,
      page: editorPageOf(kind),
    }));
  return [
    ...byKind('withheldTexts', withheld),
    ...byKind('corrections', corrected),
    ...byKind('statements', due),
    ...byKind('drafts', drafts),
  ];
}

const NOVELTIES: Partial<Record<ContentKind, Novelty['kind']>> = {
  NEWS: 'POST',
  ARTICLE: 'ARTICLE',
  TRIAL: 'TRIAL',
  ANSWER: 'ANSWER',
};

/** Only what the site's own people wrote: a release may bring fifty answers at once. */
export const novelties: ListNovelties = async ({ db, language }, since) => {
  const entries = await db.findBy(ContentEntryRecord, {
    kind: In(Object.keys(NOVELTIES)),
    published: true,
    releasedAt: MoreThan(since),
    id: Raw((id) => `NOT EXISTS (SELECT FROM starter_entries WHERE entry_id = ${id})`),
  });
  return entries.map((entry) => {
    const { text: title, language: translated } = nameOf(entry, language);
    // Papers and trials keep their English titles.
    const written = translated ?? 'en';
    const page = CONTENT[entry.kind].publicPath!(entry.slug).slice(1);
    return { kind: NOVELTIES[entry.kind]!, title, language: written, page, at: entry.releasedAt! };
  });
};

const isTranslated = (kind: ContentKind): boolean =>
  Object.keys(CONTENT[kind].words.fields).length > 0 && !CONTENT[kind].needsEveryLanguage;
const OPEN_TO_TRANSLATORS = { kind: In(CONTENT_KINDS.filter(isTranslated)), published: true };

const textOf = (record: ContentEntryRecord): Translatable => ({
  record,
  kind: record.kind,
  words: CONTENT[record.kind].words,
});

export const translatables = (clock: Clock): Translatables => ({
  list: async (db) =>
    (await db.find(ContentEntryRecord, { where: OPEN_TO_TRANSLATORS, order: IN_ORDER }))
      // A trial may have no summary.
      .filter(({ text }) => Object.keys(proseOf(text)).length > 0)
      .map(textOf),
  async lock(transaction, id) {
    await takeTurn(transaction, 'content');
    const record = await transaction.findOneBy(ContentEntryRecord, { id, ...OPEN_TO_TRANSLATORS });
    return record && textOf(record);
  },
  async save(ctx, transaction, { record }, translations) {
    const deed = {
      action: 'EDIT',
      authorId: requireSession(ctx).accountId,
      at: clock.now(),
    } as const;
    await editEntry(transaction, deed, record as ContentEntryRecord, { translations });
  },
});
