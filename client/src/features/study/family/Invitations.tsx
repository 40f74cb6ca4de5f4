import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { StudyAnswer } from '@shared/validation/study';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useAction } from '../../../lib/api/useAction';
import { reload } from '../../../lib/api/useLiveRefresh';
import { LanguageNote } from '../../../lib/content/LanguageNote';
import { useFormat } from '../../../lib/format';
import { langOf } from '../../../lib/language-names';
import { usePaths } from '../../../lib/paths';
import { useConfirm } from '../../../ui/Confirm';
import { Facts } from '../../../ui/Facts';
import { focusAround } from '../../../ui/focus';
import { Card, Prose, Row } from '../../../ui/layout';
import { NewTabLink, TextLink } from '../../../ui/links';
import { Notice } from '../../../ui/Notice';
import { PageSection } from '../../../ui/Page';
import { Empty } from '../../../ui/states';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { DiaryRequest } from './DiaryRequest';
import {
  useInvitationAnswerMutation,
  useInvitationsQuery,
  type OwnInvitationFragment,
} from './Invitations.generated';
import { OwnExports } from './OwnExports';

interface Props {
  invitation: OwnInvitationFragment;
  onAnswered: () => void;
}

function Invitation({ invitation, onAnswered }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const confirm = useConfirm();
  const [send] = useInvitationAnswerMutation();
  const { id, organiser, url, text, version, closed, answer } = invitation;
  const lang = langOf(text.language);

  async function choose(chosen: StudyAnswer, button: Element): Promise<void> {
    const consent = {
      title: t('invitation.question', { organiser }),
      body: t('invitation.consent'),
      action: t('invitation.agree'),
    };
    if (chosen === 'INTERESTED' && !(await confirm(consent))) return;
    const stopsSharing =
      chosen === 'DECLINED' && invitation.diaries.some(({ isShared }) => isShared);
    const warning = {
      title: t('sharing.decline.question'),
      body: t('sharing.decline.body'),
      action: t('sharing.decline.action'),
    };
    if (stopsSharing && !(await confirm(warning))) return;
    setTimeout(() => focusAround(button));
    const request = send({ variables: { id, answer: chosen, readVersion: version } });
    await act(request, { success: 'invitation.answered', failure: 'register.saveFailed' });
    // After a refusal too, which may mean that the invitation has changed.
    onAnswered();
  }

  return (
    <Card
      as="article"
      tabIndex={-1}
      data-testid="invitation"
      data-answer={answer}
      sx={{ overflowWrap: 'anywhere' }}
    >
      <Typography variant="h3" component="h2" lang={lang}>
        {text.title}
      </Typography>
      <Facts
        facts={[
          { label: t('studies.organiser'), value: organiser },
          { label: t('invitation.received'), value: format.date(invitation.createdAt) },
        ]}
      />
      <LanguageNote language={text.language} />
      <Prose lang={lang} sx={{ color: color.text }}>
        {text.body}
      </Prose>
      {url && <NewTabLink href={url}>{t('studies.url')}</NewTabLink>}
      {answer && (
        <Notice tone={answer === 'INTERESTED' ? 'success' : 'info'}>
          <p>{t(`invitation.answer.${answer}`)}</p>
        </Notice>
      )}
      {closed && <Notice>{t('error.STUDY_CLOSED')}</Notice>}
      <Row>
        {answer !== 'INTERESTED' && !closed && (
          <Button
            variant="contained"
            onClick={({ currentTarget }) => void choose('INTERESTED', currentTarget)}
            data-testid="interested"
          >
            {t('invitation.yes')}
          </Button>
        )}
        {(answer === 'INTERESTED' || (!answer && !closed)) && (
          <Button
            onClick={({ currentTarget }) => void choose('DECLINED', currentTarget)}
            data-testid="decline"
          >
            {t(answer ? 'invitation.takeBack' : 'invitation.no')}
          </Button>
        )}
      </Row>
      {invitation.diaries.length > 0 && (
        <DiaryRequest invitation={invitation} onChanged={onAnswered} />
      )}
    </Card>
  );
}

export function Invitations(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useInvitationsQuery();
  return (
    <>
      <Loaded query={query} failure="invitation.loadFailed">
        {({ studyInvitations }) =>
          studyInvitations.length === 0 ? (
            <Empty>{t('invitation.empty')}</Empty>
          ) : (
            studyInvitations.map((invitation) => (
              <Invitation
                key={invitation.id}
                invitation={invitation}
                onAnswered={() => reload(query)}
              />
            ))
          )
        }
      </Loaded>
      <OwnExports exports={query.data?.diaryExports ?? []} />
      <PageSection title={t('invitation.stop.title')} lead={t('invitation.stop.body')}>
        <TextLink to={paths.register}>{t('register.title')}</TextLink>
      </PageSection>
    </>
  );
}
