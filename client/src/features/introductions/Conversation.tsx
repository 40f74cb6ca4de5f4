import Button from '@mui/material/Button';
import { useEffect, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { messageSchema } from '@shared/validation/introductions';
import { Loaded } from '../../lib/api/Loaded';
import { usePaging } from '../../lib/api/paging';
import { resultOf } from '../../lib/api/payload';
import { useAction } from '../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { TextField } from '../../lib/forms/fields';
import { Form, SubmitButton } from '../../lib/forms/Form';
import { usePaths } from '../../lib/paths';
import { focusAround } from '../../ui/focus';
import { Card, Row } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { useText } from '../../ui/useText';
import { CardFacts } from './FamilyCard';
import {
  useConversationAnswerMutation,
  useConversationMessageSendMutation,
  useConversationQuery,
  useConversationReadMutation,
  useIntroductionsChangedSubscription,
} from './Introductions.generated';
import { Messages } from './Messages';
import { BlockOrReport } from './safety';

interface Props {
  id: string;
  onChanged: () => void;
}

function Composer({ id, onChanged }: Props): ReactNode {
  const t = useText();
  const [send] = useConversationMessageSendMutation();
  return (
    <Form
      schema={messageSchema}
      initialValues={{ body: '' }}
      submit={({ body }) => resultOf(send({ variables: { id, body } }))}
      stored={() => ({ body: '' })}
      onSuccess={onChanged}
      failure="meeting.failed"
      draftKey={id}
      testId="composer"
    >
      <TextField name="body" label="talk.message" hint="talk.message.hint" rows={3} />
      <Row>
        <SubmitButton label={t('meeting.send')} />
      </Row>
    </Form>
  );
}

function Answer({ id, onChanged }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const paths = usePaths();
  const navigate = useNavigate();
  const [answer] = useConversationAnswerMutation();

  async function choose(accepts: boolean, button: Element): Promise<void> {
    focusAround(button);
    const success = accepts ? 'talk.accepted' : 'talk.declined';
    if (
      !(await act(answer({ variables: { id, accepts } }), { success, failure: 'meeting.failed' }))
    )
      return;
    if (accepts) onChanged();
    else void navigate(paths.introductions, { replace: true });
  }

  return (
    <Notice heading={t('talk.received')}>
      <p>{t('talk.received.body')}</p>
      <Row>
        <Button
          variant="contained"
          onClick={({ currentTarget }) => void choose(true, currentTarget)}
          data-testid="accept"
        >
          {t('talk.accept')}
        </Button>
        <Button
          onClick={({ currentTarget }) => void choose(false, currentTarget)}
          data-testid="decline"
        >
          {t('talk.decline')}
        </Button>
      </Row>
    </Notice>
  );
}

/** A tab left open in the background has read nothing, and must not stop her mail. */
function useMarkRead(id: string, unread: number, latestId: string | undefined): void {
  const [markRead] = useConversationReadMutation();
  useEffect(() => {
    function mark(): void {
      // If this is lost, the messages only stay new.
      if (unread > 0 && !document.hidden) markRead({ variables: { id } }).catch(() => undefined);
    }
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [id, unread, latestId, markRead]);
}

export function Conversation({ id }: { id: string }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const navigate = useNavigate();
  const paging = usePaging(20);
  const query = useConversationQuery({ variables: { id, ...paging.variables } });
  useIntroductionsChangedSubscription(useLiveRefresh(query));
  const latest = paging.trail.length === 0 ? query.data?.conversationMessages.nodes[0] : undefined;
  useMarkRead(id, query.data?.conversation?.unread ?? 0, latest?.id);
  const onChanged = (): void => {
    paging.setTrail([]);
    reload(query);
  };

  return (
    <Loaded query={query} failure="meeting.loadFailed">
      {({ conversation, conversationMessages }) => {
        if (!conversation) return <Empty>{t('talk.gone')}</Empty>;
        const { card, state } = conversation;
        return (
          <>
            <PageSection title={card.name}>
              {state === 'SENT' && <Notice data-testid="waiting">{t('talk.sent')}</Notice>}
              {state === 'OPEN' && <Composer id={id} onChanged={onChanged} />}
              <div role="status">
                <Unseen>{latest && !latest.isOwn && `${card.name}: ${latest.body}`}</Unseen>
              </div>
              <Messages
                page={conversationMessages}
                paging={paging}
                names={{ own: t('talk.you'), other: card.name }}
              />
              {state === 'RECEIVED' && <Answer id={id} onChanged={onChanged} />}
            </PageSection>
            <Card>
              <CardFacts card={card} />
              <BlockOrReport
                card={card}
                onDone={() => void navigate(paths.introductions, { replace: true })}
              />
            </Card>
          </>
        );
      }}
    </Loaded>
  );
}
