import Button from '@mui/material/Button';
import { Mail, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { reload } from '../../../lib/api/useLiveRefresh';
import { usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { Prose } from '../../../ui/layout';
import { TextLink } from '../../../ui/links';
import { Notice } from '../../../ui/Notice';
import { PageSection } from '../../../ui/Page';
import { Shortcut } from '../../../ui/Shortcut';
import { Empty } from '../../../ui/states';
import { useText } from '../../../ui/useText';
import { EntryCard } from './EntryCard';
import { EntryFormDialog } from './EntryFormDialog';
import { useRegisterQuery, type OwnEntryFragment } from './Register.generated';

/** The people whom a member has put in the register. */
export function Register(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { viewer } = useSession();
  const [editing, setEditing] = useState<OwnEntryFragment | 'new' | null>(null);
  const query = useRegisterQuery();
  const invitations = query.data?.studyInvitations ?? [];
  const waiting = invitations.filter(({ answer, closed }) => !answer && !closed).length;
  const isUnreachable = !viewer?.emailConfirmedAt && Boolean(query.data?.registerEntries.length);

  const add = (
    <Button variant="contained" onClick={() => setEditing('new')} data-testid="add">
      <Plus />
      {t('register.add')}
    </Button>
  );
  return (
    <>
      <Notice heading={t('register.notEnrolment.title')} data-testid="not-enrolment">
        <p>{t('register.notEnrolment.body')}</p>
      </Notice>
      {invitations.length > 0 && (
        <div>
          <Shortcut to={paths.invitations} icon={Mail} testId="to-invitations">
            {waiting > 0 ? t('invitation.waiting', { count: waiting }) : t('invitation.title')}
          </Shortcut>
        </div>
      )}
      <PageSection title={t('register.people')} action={add}>
        {isUnreachable && (
          <Notice>
            <p>{t('register.confirmEmail')}</p>
            <TextLink to={paths.verifyEmail} data-testid="to-verify-email">
              {t('verify.action')}
            </TextLink>
          </Notice>
        )}
        <Loaded query={query} failure="register.loadFailed">
          {({ registerEntries: entries }) =>
            entries.length === 0 ? (
              <Empty>{t('register.empty')}</Empty>
            ) : (
              entries.map((entry) => (
                <EntryCard
                  key={entry.id}
                  entry={entry}
                  isLast={entries.length === 1}
                  onEdit={() => setEditing(entry)}
                  onWithdrawn={() => reload(query)}
                />
              ))
            )
          }
        </Loaded>
      </PageSection>
      <PageSection title={t('register.whoSees.title')}>
        <Prose>{t('register.whoSees.body')}</Prose>
      </PageSection>
      {editing && (
        <EntryFormDialog
          entry={editing === 'new' ? null : editing}
          onClose={() => setEditing(null)}
          onSaved={() => reload(query)}
        />
      )}
    </>
  );
}
