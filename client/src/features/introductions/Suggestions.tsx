import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { requestSchema } from '@shared/validation/introductions';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { resultOf } from '../../lib/api/payload';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { TextField } from '../../lib/forms/fields';
import { FormDialog } from '../../lib/forms/FormDialog';
import { nameOf } from '../../lib/language-names';
import { useSearchParam } from '../../lib/useSearchParam';
import { Filter } from '../../ui/Filter';
import { Prose, Row } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { FamilyCard } from './FamilyCard';
import {
  useCardsQuery,
  useConversationRequestMutation,
  useIntroductionsChangedSubscription,
  type ShownCardFragment,
} from './Introductions.generated';
import { BlockOrReport } from './safety';

const SHOWN = {
  AFFECTED: { speaksAs: 'AFFECTED' },
  PARENT: { speaksAs: 'PARENT' },
  HELPERS: { helpsNewcomers: true },
} as const;
type Shown = keyof typeof SHOWN;

function RequestDialog({
  card,
  onClose,
}: {
  card: ShownCardFragment;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const toast = useToast();
  const [request] = useConversationRequestMutation();
  return (
    <FormDialog
      title={t('meeting.ask.title', { name: card.name })}
      onClose={onClose}
      schema={requestSchema}
      initialValues={{ note: '' }}
      submit={({ note }) => resultOf(request({ variables: { cardId: card.id, note } }))}
      onSuccess={() => {
        toast.success(t('meeting.asked'));
        onClose();
      }}
      failure="meeting.failed"
      submitLabel={t('meeting.send')}
    >
      <Prose>{t('meeting.ask.body', { languages: card.languages.map(nameOf).join(', ') })}</Prose>
      <TextField name="note" label="meeting.note" hint="meeting.note.hint" rows={4} required />
    </FormDialog>
  );
}

export function Suggestions({ wantsMail }: { wantsMail: boolean }): ReactNode {
  const t = useText();
  const [shown, setShown] = useSearchParam('show', Object.keys(SHOWN) as Shown[]);
  const [asking, setAsking] = useState<ShownCardFragment | null>(null);
  const paging = usePagingInAddress('page', 10, shown);
  const query = useCardsQuery({ variables: { ...paging.variables, ...(shown && SHOWN[shown]) } });
  useIntroductionsChangedSubscription(useLiveRefresh(query));

  return (
    <PageSection
      title={t('meeting.families')}
      lead={t('meeting.families.lead')}
      testId="suggestions"
    >
      <Filter
        name="shown"
        label={t('meeting.show')}
        all={t('meeting.show.all')}
        value={shown}
        options={(Object.keys(SHOWN) as Shown[]).map((value) => ({
          value,
          label: t(`meeting.show.${value}`),
        }))}
        onChange={setShown}
      />
      <Loaded query={query} failure="meeting.loadFailed">
        {({ cards }) => (
          <Paged
            paging={paging}
            page={cards}
            empty={t('meeting.nobody', { mail: String(wantsMail) })}
          >
            {(nodes) =>
              nodes.map((card) => (
                <FamilyCard key={card.id} card={card}>
                  <Row>
                    <Button onClick={() => setAsking(card)} data-testid="ask">
                      {t('meeting.ask')}
                      <Unseen>{card.name}</Unseen>
                    </Button>
                  </Row>
                  <BlockOrReport card={card} onDone={() => reload(query)} />
                </FamilyCard>
              ))
            }
          </Paged>
        )}
      </Loaded>
      {asking && (
        <RequestDialog
          card={asking}
          onClose={() => {
            setAsking(null);
            reload(query);
          }}
        />
      )}
    </PageSection>
  );
}
