import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { isGranted, PERMISSIONS } from '@shared/permissions';
import { useAction } from '../../lib/api/useAction';
import { useConfirm } from '../../ui/Confirm';
import { Select } from '../../ui/Select';
import { useText } from '../../ui/useText';
import { useUserRoleUpdateMutation, type UserRowFragment } from './Users.generated';

type Role = UserRowFragment['role'];
const ROLES: Role[] = ['USER', 'MODERATOR', 'ADMIN'];

/** Read from the table that the server checks, so that none can be left unsaid. */
function Rights({ role }: { role: Role }): ReactNode {
  const t = useText();
  return (
    <Stack component="ul" spacing={1} sx={{ pl: '1.3em' }} data-testid="rights">
      {PERMISSIONS.map(
        (permission) =>
          permission !== 'PUBLIC' &&
          isGranted(role, permission) && <li key={permission}>{t(`permission.${permission}`)}</li>,
      )}
    </Stack>
  );
}

export function RoleSelect({ user: { id, email, role } }: { user: UserRowFragment }): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [update] = useUserRoleUpdateMutation();

  async function change(chosen: Role): Promise<void> {
    // An arrow key changes a closed list, and a role opens families' details at once.
    const sure = await confirm({
      title: t('users.confirmRole', { email, role: t(`role.${chosen}`) }),
      body: t('users.rights'),
      details: <Rights role={chosen} />,
      action: t('users.changeRole'),
    });
    if (!sure) return;
    await act(update({ variables: { id, role: chosen } }), {
      success: 'users.roleUpdated',
      failure: 'users.roleFailed',
    });
  }

  return (
    <Box sx={{ minWidth: 'min(11.5rem, 70vw)' }}>
      <Select
        name="role"
        aria-label={t('users.roleOf', { email })}
        value={role}
        options={ROLES.map((value) => ({ value, label: t(`role.${value}`) }))}
        onChange={(chosen) => void change(chosen as Role)}
      />
    </Box>
  );
}
