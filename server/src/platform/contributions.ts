// What features hand to the screens that gather from all of them.
import type { EntityManager } from 'typeorm';
import type { AnyObjectSchema } from 'yup';
import type { Translations } from '../shared/translations';
import type { Context } from './access/context';
import type { TranslatedRecord } from './db/translations';

/** Names the messages `task.NAME`, which gets the count, and `task.NAME.action`. */
export type TaskName =
  | 'backup'
  | 'cards'
  | 'corrections'
  | 'drafts'
  | 'failedMail'
  | 'jobs'
  | 'messages'
  | 'questions'
  | 'reminders'
  | 'reports'
  | 'resourceDrafts'
  | 'statements'
  | 'studyProposals'
  | 'translations'
  | 'variantDrafts'
  | 'variantProposals'
  | 'watchFailing'
  | 'watchNotes'
  | 'watchProposals'
  | 'withheldFiles'
  | 'withheldTexts';

/** One line of the admin's to-do list. All but `names` is also mailed, so it holds nothing personal. */
export interface Task {
  name: TaskName;
  /** The message that names the list it is in, where there are several. */
  list?: string;
  /** With none, it is not shown. */
  count: number;
  /** Which they are, where that page does not show it. */
  names?: string[];
  /** Where she deals with it, after the language. */
  page: string;
}

export type ListTasks = (db: EntityManager) => Promise<Task[]>;

export const NOVELTY_KINDS = [
  'INVITATION',
  'REQUEST',
  'MESSAGE',
  'VARIANT',
  'FAMILY',
  'POST',
  'RESOURCE',
  'ARTICLE',
  'TRIAL',
  'ANSWER',
] as const;

/** These stay until she deals with them. */
export const WAITING_KINDS: Novelty['kind'][] = ['INVITATION', 'REQUEST', 'MESSAGE'];

/** Something that a member has not seen, or has yet to answer. */
export interface Novelty {
  kind: (typeof NOVELTY_KINDS)[number];
  title: string;
  language: string | null;
  /** After the language. */
  page: string;
  at: Date;
}

export type ListNovelties = (ctx: Context, since: Date) => Promise<Novelty[]>;

/** A text that a translator may work on. Readers already get it, so it holds nothing private. */
export interface Translatable {
  record: TranslatedRecord<object>;
  /** A kind of content, or RESOURCE. */
  kind: string;
  words: AnyObjectSchema;
}

export interface Translatables {
  list(db: EntityManager): Promise<Translatable[]>;
  /** Null if it is not one of these. Otherwise it is held until the transaction ends. */
  lock(transaction: EntityManager, id: string): Promise<Translatable | null>;
  save(
    ctx: Context,
    transaction: EntityManager,
    text: Translatable,
    translations: Translations<object>,
  ): Promise<void>;
}

/** Whether this caller may read one of these records, and so the file that they use. */
export type ShowsFile = (ctx: Context, recordIds: string[]) => Promise<boolean>;
