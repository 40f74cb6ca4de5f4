import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { useAction } from '../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { useConfirm } from '../../ui/Confirm';
import { Facts } from '../../ui/Facts';
import { Card, Row } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import {
  useGeneReferenceInUseQuery,
  useGeneReferenceResetMutation,
  useGeneReferenceUndoMutation,
} from './Curation.generated';
import { ReferenceDialog } from './ReferenceDialog';
import { useGeneVariantChangedSubscription } from './VariantAdmin.generated';

export function ReferenceSection(): ReactNode {
  const t = useText();
  const format = useFormat();
  const confirm = useConfirm();
  const act = useAction();
  const [loading, setLoading] = useState(false);
  const query = useGeneReferenceInUseQuery();
  useGeneVariantChangedSubscription(useLiveRefresh(query));
  const [reset] = useGeneReferenceResetMutation();
  const [undo] = useGeneReferenceUndoMutation();

  async function change(
    deed: 'reset' | 'undo',
    send: () => Parameters<typeof act>[0],
  ): Promise<void> {
    const question = {
      title: t(`curation.reference.${deed}`),
      body: t(`curation.reference.${deed}.body`),
      action: t('common.continue'),
    };
    const messages = {
      success: 'curation.reference.changed',
      failure: 'curation.reference.changeFailed',
    } as const;
    if ((await confirm(question)) && (await act(send(), messages))) reload(query);
  }

  return (
    <PageSection
      title={t('curation.reference.title')}
      lead={t('curation.reference.lead')}
      testId="reference"
    >
      <Loaded quiet query={query} failure="curation.reference.loadFailed">
        {({
          geneReference: { transcript, length, unknownBases, loadedAt, lastChangeId: changeId },
        }) => (
          <Card sx={{ gap: 3 }}>
            <Facts
              facts={[
                {
                  label: t('variant.transcriptReference'),
                  value: transcript,
                  testId: 'transcript',
                },
                {
                  label: t('curation.reference.bases'),
                  value: t('curation.reference.basesKnown', {
                    known: length - unknownBases,
                    length,
                  }),
                },
                {
                  label: t('curation.reference.origin'),
                  value: loadedAt
                    ? t('curation.reference.loadedAt', { date: format.date(loadedAt) })
                    : t('curation.reference.builtIn'),
                },
              ]}
            />
            <Row>
              <Button onClick={() => setLoading(true)} data-testid="load-reference">
                {t('curation.reference.load')}
              </Button>
              {loadedAt && (
                <Button
                  variant="text"
                  onClick={() => void change('reset', reset)}
                  data-testid="reset-reference"
                >
                  {t('curation.reference.reset')}
                </Button>
              )}
              {changeId && (
                <Button
                  variant="text"
                  onClick={() => void change('undo', () => undo({ variables: { changeId } }))}
                  data-testid="undo-reference"
                >
                  {t('curation.reference.undo')}
                </Button>
              )}
            </Row>
            {loading && (
              <ReferenceDialog
                transcript={transcript}
                onClose={() => setLoading(false)}
                onLoaded={() => reload(query)}
              />
            )}
          </Card>
        )}
      </Loaded>
    </PageSection>
  );
}
