import { InputError } from '../../../platform/validation';
import { contradicts } from '../import/words';
import type { VariantColumns } from '../stored-name';

/** Families read a class as its source's verdict on its date, so a new one keeps neither the old words nor the old date. */
export function attributed(before: VariantColumns, after: VariantColumns): VariantColumns {
  const keeps = (field: keyof VariantColumns): boolean => after[field] === before[field];
  if (keeps('pathogenicity')) return after;

  const sourceSaidOtherwise = contradicts(before.clinicalSignificance, after.pathogenicity);
  const onlyDropsWords =
    !after.clinicalSignificance &&
    keeps('sourceType') &&
    keeps('classifiedAsOf') &&
    keeps('classSeenOn');
  const isVerdict = after.pathogenicity !== 'NOT_CLASSIFIED';
  if (sourceSaidOtherwise && (keeps('clinicalSignificance') || (onlyDropsWords && isVerdict))) {
    throw new InputError({ code: 'WORDING_OF_OLD_CLASS', field: 'clinicalSignificance' });
  }

  // The words stay and allow it: she is mending how they were read.
  const isSameVerdict = after.clinicalSignificance && keeps('clinicalSignificance');
  if (isSameVerdict || before.pathogenicity === 'NOT_CLASSIFIED') return after;
  return {
    ...after,
    ...(keeps('classifiedAsOf') && { classifiedAsOf: null }),
    ...(keeps('classSeenOn') && { classSeenOn: null }),
  };
}
