import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { useConfirm } from '../../ui/Confirm';
import { Select } from '../../ui/Select';
import { useText } from '../../ui/useText';
import { useUserRoleUpdateMutation, type UserRowFragment } from './Users.generated';

type Role = UserRowFragment['role'];
const ROLES: Role[] = ['USER', 'MODERATOR', 'ADMIN'];

export function RoleSelect({ user: { id, email, role } }: { user: UserRowFragment }): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [update] = useUserRoleUpdateMutation();

  async function change(chosen: Role): Promise<void> {
    // An arrow key changes a closed list, and a role opens families' details at once.
    const sure = await confirm({
      title: t('users.confirmRole', { email, role: t(`role.${chosen}`) }),
      body: t(`role.${chosen}.rights`),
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
