import { In, type EntityManager } from 'typeorm';
import { EditableRecord } from '../../platform/db/records';
import { readAcuity, type Notation } from '../../shared/acuity';
import type { AcuityCategory } from '../../shared/acuity/words';
import { correctionsIn, type VisitValues } from '../../shared/validation/diary';
import { DiaryVisitRecord, type StoredAcuity } from './diary.entity';

/** Oldest first. Whoever calls it has checked that these people's diaries may be read. */
export function visitsOf(db: EntityManager, personIds: string[]): Promise<DiaryVisitRecord[]> {
  return db.find(DiaryVisitRecord, {
    where: { personId: In(personIds) },
    order: { date: 'ASC', createdAt: 'ASC', id: 'ASC' },
  });
}

/** Of a `person`: the better eye's logMAR at the last visit that has any acuity. */
export const LATEST_ACUITY = `(
  SELECT better_eye FROM diary_visits
  WHERE person_id = person.id AND coalesce(right_eye, left_eye) IS NOT NULL
  ORDER BY date DESC, created_at DESC LIMIT 1)`;

/** For words with no figure of their own. No family is shown them, and no export holds them. */
const IMPUTED: Record<AcuityCategory, number> = { CF: 1.3, HM: 2.3, LP: 2.7, NLP: 3 };

function stored(text: string | null, notation: Notation | null): StoredAcuity | null {
  if (!text) return null;
  const { logMar, category } = readAcuity(text, notation);
  return { text, logMar, category };
}

export function columnsOf(
  values: VisitValues,
): Omit<DiaryVisitRecord, keyof EditableRecord | 'personId'> {
  const rightEye = stored(values.rightEye, values.notation);
  const leftEye = stored(values.leftEye, values.notation);
  const figures = [rightEye, leftEye].flatMap(
    (eye) => eye?.logMar ?? (eye?.category && IMPUTED[eye.category]) ?? [],
  );
  return {
    ...values,
    correction: values.correction ?? correctionsIn(values)[0] ?? null,
    rightEye,
    leftEye,
    betterEye: figures.length > 0 ? Math.min(...figures) : null,
  };
}
