// All that a study gets. Every format is written from these shapes, which have no room for a name,
// a date or anything that a family typed.
import type { EntityManager } from 'typeorm';
import type { Notation } from '../../../shared/acuity';
import type { AcuityCategory } from '../../../shared/acuity/words';
import type { Confirmation, Copies } from '../../../shared/validation/affected-person';
import {
  SYMPTOMS,
  type Correction,
  type EyeTest,
  type Presence,
  type Symptom,
} from '../../../shared/validation/diary';
import type { PersonInRegister } from '../../affected-people';
import { DiaryVisitRecord, visitsOf } from '../../diary';
import { ExportRecord } from '../sharing/sharing.entity';

export interface SharedEye {
  logMar: number | null;
  category: AcuityCategory | null;
}

export interface SharedVisit extends Record<Symptom, Presence | null> {
  /** As reached in the visit's year. */
  age: number;
  /** From the first visit that has a month. Null for one that has none. */
  monthsSinceFirst: number | null;
  notation: Notation | null;
  rightEye: SharedEye | null;
  leftEye: SharedEye | null;
  correction: Correction | null;
  tests: EyeTest[];
  fromMemory: boolean;
}

export interface Participant {
  pseudonym: string;
  geneticallyConfirmed: Confirmation;
  /** Those that the site could read, under its own spelling. */
  variants: { name: string; copies: Copies }[];
  unreadVariants: number;
  visits: SharedVisit[];
}

/** Few enough that their visits fit in memory, whatever the size of the study. */
const BATCH = 100;

function monthOf(date: string): number {
  const [year = NaN, month = NaN] = date.split('-').map(Number);
  return year * 12 + month;
}

const eyeOf = (eye: SharedEye | null): SharedEye | null =>
  eye && { logMar: eye.logMar, category: eye.category };

function visitsFor(visits: DiaryVisitRecord[], birthYear: number): SharedVisit[] {
  const first = visits.map(({ date }) => monthOf(date)).find(Number.isFinite) ?? NaN;
  return visits.map((visit) => {
    const { date, notation, correction, tests, fromMemory } = visit;
    const months = monthOf(date) - first;
    return {
      ...{ notation, correction, tests, fromMemory },
      ...(Object.fromEntries(SYMPTOMS.map((name) => [name, visit[name]])) as Pick<
        SharedVisit,
        Symptom
      >),
      // The year of birth may have been corrected since.
      age: Math.max(0, parseInt(date) - birthYear),
      monthsSinceFirst: Number.isNaN(months) ? null : months,
      rightEye: eyeOf(visit.rightEye),
      leftEye: eyeOf(visit.leftEye),
    };
  });
}

type Row = Pick<PersonInRegister, 'id' | 'birthYear' | 'geneticallyConfirmed' | 'variants'> & {
  pseudonym: string;
  isShared: boolean;
};

/** By pseudonym, as any other order would link two studies' files. One who has just withdrawn is left out. */
export async function* participantsOf(
  db: EntityManager,
  { id, studyId }: ExportRecord,
): AsyncIterable<Participant> {
  for (let after = ''; ;) {
    const batch = await db.query<Row[]>(
      // The batch is cut first: a new export's rows have no statistics, and would all be joined each time.
      `SELECT person.id, pseudonym, birth_year AS "birthYear", variants,
         genetically_confirmed AS "geneticallyConfirmed",
         EXISTS (SELECT FROM diary_shares share
           WHERE person_id = person.id AND study_id = $2 AND share.pseudonym = batch.pseudonym) AS "isShared"
       FROM (SELECT * FROM exported_people WHERE export_id = $1 AND pseudonym > $3
             ORDER BY pseudonym LIMIT ${BATCH}) batch
       JOIN affected_people person ON person.id = person_id ORDER BY pseudonym`,
      [id, studyId, after],
    );
    if (batch.length === 0) return;
    after = batch.at(-1)!.pseudonym;
    const rows = batch.filter(({ isShared }) => isShared);
    const visits = await visitsOf(
      db,
      rows.map((row) => row.id),
    );
    for (const { id, pseudonym, birthYear, geneticallyConfirmed, variants } of rows) {
      const read = variants.flatMap(({ readAs, copies = 'UNKNOWN' }) =>
        readAs ? [{ name: readAs, copies }] : [],
      );
      yield {
        ...{
          pseudonym,
          geneticallyConfirmed,
          variants: read,
          unreadVariants: variants.length - read.length,
        },
        visits: visitsFor(
          visits.filter(({ personId }) => personId === id),
          birthYear,
        ),
      };
    }
  }
}
