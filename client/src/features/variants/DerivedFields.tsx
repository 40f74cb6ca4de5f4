import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useFormikContext } from 'formik';
import { useEffect, useRef, type ReactNode } from 'react';
import { SmallPrint } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import type { GeneVariantCheckQuery } from './Curation.generated';
import { fieldLabel, FieldList, fieldValue } from './FieldChanges';

const FIELDS = [
  'proteinChange',
  'mutationType',
  'genomicPosition',
  'wildTypeSequence',
  'mutantSequence',
  'exonNumber',
  'domainAffected',
] as const;

interface Props {
  derived: GeneVariantCheckQuery['check']['derived'];
  /** They are still those of the name as it was a moment ago, so they must not be taken. */
  isStale: boolean;
}

/** Offers what follows from the name. Empty fields fill together; one of hers changes only by itself. */
export function DerivedFields({ derived, isStale }: Props): ReactNode {
  const t = useText();
  const panel = useRef<HTMLDivElement>(null);
  const { values, setValues } = useFormikContext<Record<string, string>>();
  const type = derived.mutationType;
  const lags =
    !isStale && values.mutationType === values.unchosenType && type !== values.mutationType;
  useEffect(() => {
    if (lags && type) void setValues((now) => ({ ...now, mutationType: type, unchosenType: type }));
  }, [lags, type, setValues]);

  const known = FIELDS.filter((field) => derived[field] !== null);
  if (known.length === 0) return null;
  const offers = known
    .map((field) => ({ field, value: String(derived[field]), hers: values[field]?.trim() ?? '' }))
    .filter(({ field, value }) => value !== values[field]?.trim());
  const gaps = offers.filter(({ hers }) => hers === '');

  function take(chosen: typeof offers): void {
    if (isStale) return;
    void setValues({
      ...values,
      ...Object.fromEntries(chosen.map(({ field, value }) => [field, value])),
    });
    // The button is about to go, and would take the keyboard's focus with it.
    panel.current?.focus();
  }

  const items = offers.map((offer) => {
    const value = fieldValue(t, offer.field, offer.value);
    const content = (
      <>
        <span translate="no">{value}</span>
        {offer.hers && (
          <>
            <SmallPrint>
              {t('curation.check.yours', { value: fieldValue(t, offer.field, offer.hers) })}
            </SmallPrint>
            <Button
              size="small"
              sx={{ mt: 0.5 }}
              onClick={() => take([offer])}
              data-testid="use-derived"
            >
              {t('curation.check.replace')}
              <Unseen>{fieldLabel(t, offer.field)}</Unseen>
            </Button>
          </>
        )}
      </>
    );
    return { field: offer.field, content };
  });

  const agrees = offers.length === 0;
  return (
    <Notice
      ref={panel}
      tabIndex={-1}
      tone={agrees ? 'success' : 'info'}
      heading={t(agrees ? 'curation.check.agree' : 'curation.check.offered')}
      aria-busy={isStale}
      data-testid="derived"
    >
      {!agrees && (
        <Stack spacing={2} sx={{ alignItems: 'flex-start', mt: 1 }}>
          <FieldList items={items} />
          {gaps.length > 0 && (
            <Button onClick={() => take(gaps)} data-testid="fill-derived">
              {t('curation.check.fill')}
            </Button>
          )}
        </Stack>
      )}
    </Notice>
  );
}
