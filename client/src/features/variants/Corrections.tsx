import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Paged, usePaging } from '../../lib/api/paging';
import { useAction } from '../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { PublicationStatus } from '../../ui/cells';
import { focusAround } from '../../ui/focus';
import { Card, Prose, Row } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import {
  useGeneVariantCorrectionSettleMutation,
  useGeneVariantCorrectionsQuery,
} from './Corrections.generated';
import { FieldChanges } from './FieldChanges';
import { useGeneVariantChangedSubscription } from './VariantAdmin.generated';

/** One at a time, as it stands above the list. */
const PAGE_SIZE = 1;

/** Stored values that seem wrong, each to take or to leave. On most days there are none. */
export function Corrections(): ReactNode {
  const t = useText();
  const act = useAction();
  const paging = usePaging(PAGE_SIZE);
  const query = useGeneVariantCorrectionsQuery({ variables: paging.variables });
  useGeneVariantChangedSubscription(useLiveRefresh(query));
  const [settleOffer] = useGeneVariantCorrectionSettleMutation();
  const page = (query.data ?? query.previousData)?.geneVariantCorrections;
  if (!page?.totalCount) return null;

  async function settle(id: string, accept: boolean): Promise<void> {
    focusAround(document.activeElement);
    const messages = {
      success: accept ? 'variants.updated' : undefined,
      failure: 'variants.saveFailed',
    } as const;
    if (await act(settleOffer({ variables: { id, accept } }), messages)) reload(query);
  }

  return (
    <PageSection title={t('curation.corrections')} testId="corrections">
      <Paged paging={paging} page={page} empty="">
        {(offers) =>
          offers.map(({ id, subject, variant, changes }) => (
            <Card key={id} data-testid="correction">
              <Row>
                <Typography variant="h3">
                  <VariantName>{variant.cdnaChange}</VariantName>
                </Typography>
                <PublicationStatus published={variant.published} />
              </Row>
              <Prose>{t(`curation.corrections.${changes.length > 0 ? subject : 'mended'}`)}</Prose>
              <FieldChanges changes={changes} />
              <Row>
                {changes.length > 0 && (
                  <Button onClick={() => void settle(id, true)} data-testid="accept">
                    {t('curation.corrections.accept')}
                    <Unseen>{variant.cdnaChange}</Unseen>
                  </Button>
                )}
                <Button variant="text" onClick={() => void settle(id, false)} data-testid="keep">
                  {t('curation.corrections.keep')}
                  <Unseen>{variant.cdnaChange}</Unseen>
                </Button>
              </Row>
            </Card>
          ))
        }
      </Paged>
    </PageSection>
  );
}
