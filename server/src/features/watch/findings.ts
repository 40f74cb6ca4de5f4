// What differs between a source and the site.
import type { EntityManager } from 'typeorm';
import { digest } from '../../platform/access/secrets';
import { fieldChanges, type Compared } from '../../platform/db/changes';
import { FieldChange } from '../../platform/graphql/revision';
import type { Language } from '../../shared/languages';
import { PREPRINT, TRIAL_STATUSES } from '../../shared/research';
import { PATHOGENICITIES } from '../../shared/validation/gene-variant';
import { TRIAL_FACTS } from '../../shared/validation/trial';
import type { RowReport } from '../../shared/variant-import';
import { DOUBTFUL, type FindingKind } from '../../shared/watch';
import { heldEntries, noteTrialsChecked, type TrialFacts } from '../content';
import {
  clinVarRow,
  ImportService,
  type ClinVarRecord,
  type SourceFile,
  type SourceRow,
} from '../variants';
import type { RegisteredTrial } from './sources/clinical-trials';
import type { Paper } from './sources/europe-pmc';
import { ProposalRecord } from './watch.entity';

export type Finding = Pick<
  ProposalRecord,
  'kind' | 'subject' | 'difference' | 'title' | 'category' | 'rank' | 'data'
>;

export interface Comparison {
  findings: Finding[];
  /** Every subject that the source spoke of. Of any other, nothing is concluded. */
  subjects: string[];
}

export const asClinVarFile = (rows: SourceRow[]): SourceFile => ({
  format: 'CLINVAR',
  rows,
  ignoredColumns: [],
});

export async function dryRun(
  db: EntityManager,
  imports: ImportService,
  rows: SourceRow[],
  language: Language,
): Promise<RowReport[]> {
  const options = { language, author: { origin: 'WATCH', authorId: null }, apply: false } as const;
  return rows.length > 0 ? (await imports.run(db, asClinVarFile(rows), options)).rows : [];
}

export function kindOfRow({ action, changes, isClassKept }: RowReport): FindingKind | null {
  if (action === 'create') return 'NEW_VARIANT';
  if (action === 'reject' || isClassKept) return 'NOT_TAKEN';
  if (action === 'unchanged') return null;
  return changes.some(({ field }) => field === 'pathogenicity') ? 'CLASS_CHANGE' : 'SAME_CLASS';
}

/** By a dry run of the import, so that its checks and rules are the watch's too. */
export async function compareVariants(
  db: EntityManager,
  imports: ImportService,
  records: ClinVarRecord[],
): Promise<Comparison> {
  const rows = records.map((record, at) => ({ line: at + 1, ...clinVarRow(record) }));
  const reports = await dryRun(db, imports, rows, 'en');

  // Two records may name one variant. The first has their common fate.
  const byName = new Map<string, { report: RowReport; rows: SourceRow[] }>();
  for (const [at, report] of reports.entries()) {
    const subject = report.action === 'reject' ? `ClinVar ${records[at]!.id}` : report.cdnaChange!;
    if (!byName.has(subject)) byName.set(subject, { report, rows: [] });
    byName.get(subject)!.rows.push(rows[at]!);
  }

  const findings = [...byName].flatMap(([subject, { report, rows }]): Finding[] => {
    const kind = kindOfRow(report);
    if (!kind) return [];
    const changed = (name: string): string | null | undefined =>
      report.changes.find(({ field }) => field === name)?.after;
    const category = changed('pathogenicity') ?? report.pathogenicity ?? 'NOT_CLASSIFIED';
    const difference = kind === 'SAME_CLASS' ? (changed('classifiedAsOf') ?? '') : category;
    const title = report.cdnaChange ?? subject;
    const position = /\d+/.exec(title)?.[0] ?? '';
    const rank = `${PATHOGENICITIES.findIndex((it) => it === category)} ${position.padStart(9, '0')}`;
    const isDoubtful = kind === 'NEW_VARIANT' && report.needsAttention;
    return [
      {
        kind,
        subject,
        difference,
        title,
        category: isDoubtful ? DOUBTFUL : category,
        rank,
        data: { rows },
      },
    ];
  });
  return { findings, subjects: [...byName.keys(), ...records.map(({ id }) => `ClinVar ${id}`)] };
}

/** An entry typed by hand may have any one of these. A preprint and its paper share only a title. */
export function marksOf({ pmid, doi, url, title, journal }: Paper['facts']): string[] {
  const letters = title.replace(/[^\p{L}\d]/gu, '');
  const named =
    letters.length > 30 && `${journal?.startsWith(PREPRINT) ? PREPRINT : ''} ${letters}`;
  return [pmid?.replace(/\D/g, ''), doi?.replace(/^.*?(?=10\.)/, ''), url, named].flatMap((mark) =>
    mark ? mark.toLowerCase() : [],
  );
}

export async function heldPaperMarks(db: EntityManager): Promise<Set<string>> {
  return new Set((await heldEntries(db, 'ARTICLE')).flatMap(({ facts }) => marksOf(facts)));
}

/** One paper may be in several of Europe PMC's collections, and may get its DOI after it was proposed. */
function subjectOf({ key, facts }: Paper, proposed: Set<string>): string {
  const names = [facts.doi?.toLowerCase(), facts.pmid, key].flatMap((name) => name ?? []);
  return names.find((name) => proposed.has(name)) ?? names[0]!;
}

export async function comparePapers(
  db: EntityManager,
  gene: string,
  papers: Paper[],
): Promise<Comparison> {
  const held = await heldPaperMarks(db);
  const earlier = await db.find(ProposalRecord, {
    select: { subject: true },
    where: { source: 'EUROPE_PMC' },
  });
  const proposed = new Set(earlier.map(({ subject }) => subject));
  const met = new Set<string>();
  const findings = papers.flatMap((paper): Finding[] => {
    const { facts, abstract, isRetracted } = paper;
    const subject = subjectOf(paper, proposed);
    const marks = marksOf(facts);
    const [isHeld, isRepeat] = [held, met].map((known) => marks.some((mark) => known.has(mark)));
    for (const mark of marks) met.add(mark);
    if (isRepeat || (isHeld && !isRetracted)) return [];

    // Europe PMC searches whole texts, most of which only list the gene among hundreds.
    const category = `${facts.title} ${abstract}`.toUpperCase().includes(gene)
      ? 'ABOUT'
      : 'MENTION';
    const newestFirst = 9e12 - (Date.parse(facts.publishedDate) || 0);
    const title = facts.title || subject;
    return [
      {
        kind: isHeld ? 'NOT_TAKEN' : 'NEW_PAPER',
        subject,
        difference: '',
        title,
        category,
        rank: `${category} ${newestFirst}`,
        data: { paper },
      },
    ];
  });
  return { findings, subjects: papers.map((paper) => subjectOf(paper, proposed)) };
}

export function changesOfTrial(
  ours: TrialFacts | undefined,
  theirs: RegisteredTrial,
): FieldChange[] {
  const { nctId, checkedOn, ...fields } = TRIAL_FACTS;
  const stateOf = (facts: RegisteredTrial): Compared => ({
    facts: { ...facts, countries: facts.countries.toSorted() },
    wordsIn: () => ({}),
  });
  return fieldChanges(fields, ours && stateOf(ours), stateOf(theirs));
}

/** A trial that is as we list it gets today as the day on which it was checked. */
export async function compareTrials(
  db: EntityManager,
  trials: RegisteredTrial[],
  checkedOn: string,
): Promise<Comparison> {
  const held = await heldEntries(db, 'TRIAL');
  const [findings, unchanged]: [Finding[], string[]] = [[], []];
  for (const trial of trials) {
    const { nctId: subject, title, status: category } = trial;
    const ours = held.find(({ facts }) => facts.nctId === subject);
    const changes = changesOfTrial(ours?.facts, trial);
    if (ours && changes.length === 0) unchanged.push(ours.id);
    else {
      findings.push({
        ...{ subject, title, category, data: { trial: { ...trial, checkedOn } } },
        kind: ours ? 'TRIAL_CHANGE' : 'NEW_TRIAL',
        difference: ours ? digest(JSON.stringify(changes)) : '',
        rank: String(TRIAL_STATUSES.indexOf(category)).padStart(2, '0'),
      });
    }
  }
  if (unchanged.length > 0) await noteTrialsChecked(db, unchanged, checkedOn);
  return { findings, subjects: trials.map(({ nctId }) => nctId) };
}
