import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import { urlOfReference } from '@shared/variant-sources';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format';
import { Prose, SmallPrint } from '../../ui/layout';
import { NewTabLink } from '../../ui/links';
import { PathogenicityLabel } from '../../ui/PathogenicityLabel';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import type { Classification_VariantFragment } from './Classification.generated';

/** A class is never shown without its date, or without saying that it has none. */
export function useClassDate(): (date: string | null, month?: 'short') => string {
  const t = useText();
  const format = useFormat();
  return (date, month) =>
    date
      ? t('variant.asOf', { date: format.calendarDate(date, month) })
      : t('variantLibrary.noDate');
}

/** A variant's class: what it means, who said so, when, and in what words. */
export function Classification({
  variant,
}: {
  variant: Classification_VariantFragment;
}): ReactNode {
  const t = useText();
  const dateOf = useClassDate();
  const { pathogenicity, sourceType, sourceReference, clinicalSignificance } = variant;
  const url = urlOfReference(sourceReference);
  return (
    <Stack spacing={1} data-testid="classification" sx={{ overflowWrap: 'anywhere' }}>
      <Box sx={{ fontSize: '1.2rem', fontWeight: 600 }}>
        <PathogenicityLabel value={pathogenicity} />
      </Box>
      <Prose sx={{ color: color.text }}>{t(`variantLibrary.class.${pathogenicity}`)}</Prose>
      <Prose sx={{ '& a': { my: -1 } }}>
        {`${t('variantLibrary.source')}: `}
        {url ? (
          <NewTabLink href={url}>{sourceType}</NewTabLink>
        ) : (
          [sourceType, sourceReference].filter(Boolean).join(', ')
        )}
        {` (${dateOf(variant.classifiedAsOf ?? variant.classSeenOn)})`}
      </Prose>
      {clinicalSignificance && (
        <Prose>
          {`${t('variantLibrary.wording')}: `}
          <q translate="no">{clinicalSignificance.replaceAll('|', ' | ')}</q>
        </Prose>
      )}
      <SmallPrint>{t('variantLibrary.mayChange')}</SmallPrint>
    </Stack>
  );
}
