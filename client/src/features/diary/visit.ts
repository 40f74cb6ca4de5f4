import { SYMPTOMS } from '@shared/validation/diary';
import type { Presence } from '../../lib/api/schema.generated';
import type { Translate } from '../../ui/useText';
import type { OwnDiaryFragment, OwnVisitFragment } from './Diary.generated';

export type Diary = OwnDiaryFragment;
export type Visit = OwnVisitFragment;

export const EYES = ['rightEye', 'leftEye'] as const;
export type Eye = (typeof EYES)[number];

export const symptomsOf = (t: Translate, visit: Visit, presence: Presence): string =>
  SYMPTOMS.filter((symptom) => visit[symptom] === presence)
    .map((symptom) => t(`diary.symptom.${symptom}`))
    .join('; ');

export const testsOf = (t: Translate, { tests }: Visit): string =>
  tests.map((test) => t(`diary.test.${test}`)).join('; ');

/** A bare number is never shown without its notation, as 0.1 means opposite things in two. */
export function acuityOf(t: Translate, visit: Visit, eye: Eye): string {
  const { text, category } = visit[eye] ?? {};
  if (!text) return '—';
  return category || visit.notation === 'FRACTION'
    ? text
    : t('diary.inNotation', { text, notation: visit.notation });
}
