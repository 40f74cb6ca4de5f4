import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { TRIAL_STATUSES } from '@shared/research';
import type { Pathogenicity } from '@shared/validation/gene-variant';
import { TRIAL_FACTS } from '@shared/validation/trial';
import { DOUBTFUL } from '@shared/watch';
import { Facts } from '../../ui/Facts';
import { Badge, Card, Prose, Row, SmallPrint } from '../../ui/layout';
import { NewTabLink, Unseen } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { useText, type MessageId, type Translate } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import { WithNames } from '../../ui/WithNames';
import type { ProposalFragment } from './Watch.generated';

type TrialField = Exclude<keyof typeof TRIAL_FACTS, 'nctId' | 'checkedOn'>;

export function categoryName(t: Translate, category: string): string {
  if (category === 'ABOUT' || category === 'MENTION' || category === DOUBTFUL)
    return t(`watch.category.${category}`);
  const status = TRIAL_STATUSES.find((known) => known === category);
  return t(status ? `trial.status.${status}` : `pathogenicity.${category as Pathogenicity}`);
}

function valueOf(t: Translate, field: string, value: string | null): ReactNode {
  if (value === null) return t('common.none');
  if (field === 'pathogenicity' || field === 'status') return categoryName(t, value);
  if (field === 'studyType') return t(`trial.studyType.${value}` as MessageId);
  return (
    <span lang="en">
      <WithNames>{value.replaceAll('\n', ', ')}</WithNames>
    </span>
  );
}

export function ProposalCard({
  proposal,
  children,
}: {
  proposal: ProposalFragment;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  const { source, title, category, url, warning, abstract, changes } = proposal;
  const paper = proposal.values as Record<string, string | null> | null;
  const facts = changes
    .filter(({ field, before }) => field !== 'sourceReference' && (field !== 'title' || before))
    .map(({ field, before, after }) => ({
      label:
        source === 'CLINVAR'
          ? t(`variant.${field}` as MessageId)
          : t(`trial.${field as TrialField}`),
      value: (
        <>
          {valueOf(t, field, after)}
          {before !== null && (
            <SmallPrint>
              {`${t('classChange.before')}: `}
              {valueOf(t, field, before)}
            </SmallPrint>
          )}
        </>
      ),
    }));

  return (
    <Card as="li" data-testid="proposal" sx={{ overflowWrap: 'anywhere' }}>
      <Row>
        <Typography variant="h4" component="h3" lang={source === 'CLINVAR' ? undefined : 'en'}>
          {source === 'CLINVAR' ? <VariantName>{title}</VariantName> : title}
        </Typography>
        {category && <Badge>{categoryName(t, category)}</Badge>}
      </Row>
      {paper && (
        <SmallPrint lang="en">
          {[paper.publishedDate, paper.journal, paper.authors].filter(Boolean).join(' · ')}
        </SmallPrint>
      )}
      {facts.length > 0 && <Facts facts={facts} />}
      {warning && (
        <Notice data-testid="warning">
          <p>
            <WithNames>{warning}</WithNames>
          </p>
        </Notice>
      )}
      {abstract && (
        <details>
          <Box component="summary" sx={{ py: 1.25, width: 'fit-content', cursor: 'pointer' }}>
            {t('watch.abstract')}
          </Box>
          <Prose lang="en">{abstract}</Prose>
        </details>
      )}
      <Row>
        {children}
        {url && (
          <NewTabLink href={url}>
            {t('watch.open')}
            <Unseen lang="en">{title}</Unseen>
          </NewTabLink>
        )}
      </Row>
    </Card>
  );
}
