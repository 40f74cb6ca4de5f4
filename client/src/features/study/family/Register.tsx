import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { reload } from '../../../lib/api/useLiveRefresh';
import { usePaths } from '../../../lib/paths';
import { Prose } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { PageSection } from '../../../ui/Page';
import { Shortcut } from '../../../ui/Shortcut';
import { useText } from '../../../ui/useText';
import { useRegisterQuery } from './Register.generated';

interface Props {
  /** Draws the member's people. A change to them can take an invitation away. */
  people: (onChanged: () => void) => ReactNode;
}

/** What the register is, around those whom a member can put in it. */
export function Register({ people }: Props): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useRegisterQuery();
  const invitations = query.data?.studyInvitations ?? [];
  const waiting = invitations.filter(
    ({ answer, closed, diaries }) =>
      !answer && !closed && !diaries.some(({ isShared }) => isShared),
  ).length;

  return (
    <>
      <Notice heading={t('register.notEnrolment.title')} data-testid="not-enrolment">
        <p>{t('register.notEnrolment.body')}</p>
      </Notice>
      {invitations.length + (query.data?.diaryExports.length ?? 0) > 0 && (
        <div>
          <Shortcut to={paths.invitations} icon={Mail} testId="to-invitations">
            {waiting > 0 ? t('invitation.waiting', { count: waiting }) : t('invitation.title')}
          </Shortcut>
        </div>
      )}
      {people(() => reload(query))}
      <PageSection title={t('register.whoSees.title')}>
        <Prose>{t('register.whoSees.body')}</Prose>
      </PageSection>
    </>
  );
}
