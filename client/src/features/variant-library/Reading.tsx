import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { MutationType } from '@shared/validation/gene-variant';
import type { ReactNode } from 'react';
import { Facts } from '../../ui/Facts';
import { Card, Prose, SmallPrint } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import { Classification } from './Classification';
import type { Reading_ReadingFragment } from './Lookup.generated';
import { VariantLink } from './VariantLink';

const PART = { pt: 2, borderTop: `1px solid ${color.line}` };

function Kind({
  type,
  isLargeDeletion,
}: {
  type: MutationType;
  isLargeDeletion: boolean;
}): ReactNode {
  const t = useText();
  return (
    <Stack spacing={1} sx={PART}>
      <Typography variant="h4">
        {`${t('variantLibrary.kind')}: ${t(isLargeDeletion ? 'lookup.largeDeletion.title' : `mutationType.${type}`)}`}
      </Typography>
      <Prose>{t(isLargeDeletion ? 'lookup.largeDeletion' : `variantLibrary.kind.${type}`)}</Prose>
    </Stack>
  );
}

/** One name from a report: how it was read, and what we can honestly say of it. */
export function Reading({ reading }: { reading: Reading_ReadingFragment }): ReactNode {
  const t = useText();
  const { outcome, input, readAs, proteinChange, candidates, matches } = reading;
  const type = reading.mutationType ?? (outcome === 'SAME_DNA' && matches[0]?.mutationType);
  const names = [
    { label: t('lookup.typed'), name: input !== readAs && input },
    { label: t('lookup.readAs'), name: readAs, testId: 'read-as' },
    { label: t('variant.proteinChange'), name: proteinChange !== readAs && proteinChange },
  ].flatMap(({ name, ...fact }) =>
    name ? [{ ...fact, value: <VariantName>{name}</VariantName> }] : [],
  );
  const smallPrint = [...reading.repairs, ...reading.remarks].join(' ');

  return (
    <Card
      data-testid="reading"
      data-outcome={outcome}
      sx={{
        ...(outcome !== 'SAME_DNA' && { border: `2px dashed ${color.border}` }),
        '& dl': { display: 'flex', flexWrap: 'wrap', gap: '8px 32px' },
        '& dd': { fontWeight: 600 },
      }}
    >
      <Typography variant="h3">{t(`lookup.outcome.${outcome}.title`)}</Typography>
      {names.length > 0 && <Facts facts={names} />}
      {smallPrint && <SmallPrint>{smallPrint}</SmallPrint>}
      {outcome !== 'AMBIGUOUS' && reading.problems.length > 0 && (
        <Notice>
          <p>{reading.problems.join(' ')}</p>
        </Notice>
      )}
      <Prose sx={{ color: color.text }}>{t(`lookup.outcome.${outcome}.body`)}</Prose>
      {outcome === 'AMBIGUOUS' && <VariantName>{candidates.join(', ')}</VariantName>}
      {matches.map((variant) => (
        <Box key={variant.id} sx={PART}>
          <Typography variant="h4">
            <VariantLink {...variant} />
          </Typography>
          <Classification variant={variant} />
        </Box>
      ))}
      {type && <Kind type={type} isLargeDeletion={reading.isLargeDeletion} />}
    </Card>
  );
}
