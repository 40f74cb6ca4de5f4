import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { LANGUAGE_OPTIONS, nameOf } from '../../lib/language-names';
import { useConfirm } from '../../ui/Confirm';
import { Select } from '../../ui/Select';
import { useText } from '../../ui/useText';
import { useUserTranslatorUpdateMutation, type UserRowFragment } from './Users.generated';

export function TranslatorSelect({
  user: { id, email, translatesInto },
}: {
  user: UserRowFragment;
}): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [update] = useUserTranslatorUpdateMutation();

  async function change(language: string): Promise<void> {
    const question = language
      ? {
          title: t('users.translator.confirm', { email, language: nameOf(language) }),
          body: t('users.translator.rights'),
        }
      : { title: t('users.translator.confirmEnd', { email }) };
    if (!(await confirm({ ...question, action: t('users.translator.change') }))) return;
    await act(update({ variables: { id, language } }), {
      success: 'users.roleUpdated',
      failure: 'users.roleFailed',
    });
  }

  return (
    <Box sx={{ minWidth: 'min(11.5rem, 70vw)' }}>
      <Select
        name="translatesInto"
        aria-label={t('users.translatorOf', { email })}
        value={translatesInto ?? ''}
        options={[
          { value: '', label: t('users.translator.none') },
          ...LANGUAGE_OPTIONS.map(({ value }) => ({
            value,
            label: t('users.translator', { language: nameOf(value) }),
          })),
        ]}
        onChange={(chosen) => void change(chosen)}
      />
    </Box>
  );
}
