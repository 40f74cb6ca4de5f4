import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useAction } from '../../../lib/api/useAction';
import { useConfirm } from '../../../ui/Confirm';
import { Facts } from '../../../ui/Facts';
import { Prose, Row } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { useDiaryShareMutation, type OwnInvitationFragment } from './Invitations.generated';

interface Props {
  invitation: OwnInvitationFragment;
  onChanged: () => void;
}

/** What a study would get, and a yes or no for each person. It is apart from being introduced. */
export function DiaryRequest({ invitation, onChanged }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [share] = useDiaryShareMutation();
  const { id: invitationId, organiser, version, closed, diaries } = invitation;

  async function toggle({ personId, label, isShared }: (typeof diaries)[number]): Promise<void> {
    const consent = {
      title: t('sharing.question', { name: label, organiser }),
      body: t('sharing.consent'),
      action: t('invitation.agree'),
    };
    if (!isShared && !(await confirm(consent))) return;
    const request = share({
      variables: { invitationId, personId, shares: !isShared, readVersion: version },
    });
    await act(request, {
      success: isShared ? 'sharing.stopped' : 'invitation.answered',
      failure: 'register.saveFailed',
    });
    onChanged();
  }

  return (
    <Stack
      component="section"
      spacing={2}
      data-testid="diary-request"
      sx={{ mt: 1, pt: 3, borderTop: `1px solid ${color.line}` }}
    >
      <Typography variant="h3">{t('sharing.title')}</Typography>
      <Facts
        facts={[
          { label: t('sharing.who'), value: t('sharing.who.body', { organiser }), isLong: true },
          { label: t('sharing.what'), value: t('sharing.what.body'), isLong: true },
          { label: t('sharing.never'), value: t('sharing.never.body'), isLong: true },
        ]}
      />
      <Prose>{t('sharing.risk')}</Prose>
      {diaries.map((diary) => (
        <Row
          key={diary.personId}
          data-testid="asked-diary"
          sx={{ justifyContent: 'space-between' }}
        >
          <Facts
            facts={[
              {
                label: diary.label,
                value: t(
                  diary.isShared
                    ? 'sharing.yes'
                    : diary.isOfAge
                      ? 'error.ADULT_DECIDES'
                      : 'sharing.no',
                ),
              },
            ]}
          />
          {(diary.isShared || !(closed || diary.isOfAge)) && (
            <Button onClick={() => void toggle(diary)} data-testid="share">
              {t(diary.isShared ? 'sharing.stop' : 'sharing.start')}
              <Unseen>{diary.label}</Unseen>
            </Button>
          )}
        </Row>
      ))}
    </Stack>
  );
}
