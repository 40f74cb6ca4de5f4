import Button from '@mui/material/Button';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PasswordDialog } from '../../lib/forms/PasswordDialog';
import { useSession } from '../../lib/session/SessionProvider';
import { Unseen } from '../../ui/links';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { useUserEraseMutation, type UserRowFragment } from './Users.generated';

/** For a member who asks to be erased but can no longer log in. */
export function EraseUser({ user: { id, email } }: { user: UserRowFragment }): ReactNode {
  const t = useText();
  const toast = useToast();
  const { viewer } = useSession();
  const [isAsking, setAsking] = useState(false);
  const [erase] = useUserEraseMutation();
  if (id === viewer?.id) return null;

  return (
    <>
      <Button
        variant="text"
        size="small"
        color="error"
        onClick={() => setAsking(true)}
        data-testid="erase-user"
        sx={{ mx: -1.25 }}
      >
        <Trash2 />
        {t('users.erase')}
        <Unseen>{email}</Unseen>
      </Button>
      {isAsking && (
        <PasswordDialog
          title={t('users.erase.confirm', { email })}
          body={t('users.erase.warning')}
          action={t('ownData.erase.forGood')}
          isDestructive
          failure="ownData.erase.failed"
          run={(password) => erase({ variables: { id, password } })}
          onDone={() => {
            setAsking(false);
            toast.success(t('users.erase.done'));
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
