import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Facts } from '../../ui/Facts';
import { Card, Columns, Prose } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { color } from '../../ui/theme/palettes';
import { useText, type MessageId } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import { WithNames } from '../../ui/WithNames';
import { Classification } from './Classification';
import { Guidance } from './Guidance';
import type { VariantDetails_VariantFragment } from './VariantDetails.generated';

const NAMES = [
  'proteinChange',
  'transcriptReference',
  'genomicPosition',
  'rsId',
  'wildTypeSequence',
  'mutantSequence',
] as const;

export function VariantDetails({
  variant,
}: {
  variant: VariantDetails_VariantFragment;
}): ReactNode {
  const t = useText();
  const intl = useIntl();
  const { alleleFrequency, numberOfPatients } = variant;
  const mutationType = variant.computedMutationType ?? variant.mutationType;
  const notRecorded = t('variantLibrary.notRecorded');
  const details: [MessageId, ReactNode][] = [
    ...NAMES.map((field): [MessageId, ReactNode] => [
      `variant.${field}`,
      variant[field] && <VariantName>{variant[field]}</VariantName>,
    ]),
    ['variant.exonNumber', variant.exonNumber],
    ['variant.domainAffected', variant.domainAffected],
    [
      'variant.alleleFrequency',
      alleleFrequency === null
        ? notRecorded
        : intl.formatNumber(alleleFrequency, { maximumSignificantDigits: 3 }),
    ],
    [
      'variant.numberOfPatients',
      numberOfPatients ? intl.formatNumber(numberOfPatients) : notRecorded,
    ],
    ['variantLibrary.tags', variant.tags.join(', ')],
    [
      'variant.sourceDescription',
      variant.sourceDescription && (
        <span lang="en">
          <WithNames>{variant.sourceDescription}</WithNames>
        </span>
      ),
    ],
  ];

  return (
    <>
      <Columns min={22}>
        <Card>
          <Typography variant="h3" component="h2">
            {t('variant.pathogenicity')}
          </Typography>
          <Classification variant={variant} />
        </Card>
        <Card>
          <Typography variant="h3" component="h2">
            {t('variantLibrary.kind')}
          </Typography>
          <Prose sx={{ fontSize: '1.2rem', fontWeight: 600, color: color.text }}>
            {t(`mutationType.${mutationType}`)}
          </Prose>
          <Prose>{t(`variantLibrary.kind.${mutationType}`)}</Prose>
        </Card>
      </Columns>
      <Notice heading={t('lookup.noDiagnosis.title')}>
        <p>{t('lookup.noDiagnosis')}</p>
      </Notice>
      <Guidance />
      <PageSection title={t('variantLibrary.details')} testId="details">
        <Card>
          <Facts
            facts={details.flatMap(([label, value]) =>
              value
                ? [{ label: t(label), value, isLong: label === 'variant.sourceDescription' }]
                : [],
            )}
          />
        </Card>
      </PageSection>
    </>
  );
}
