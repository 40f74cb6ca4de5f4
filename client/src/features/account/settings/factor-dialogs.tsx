import { newFactorSchema } from '@shared/validation/credentials';
import type { ReactNode } from 'react';
import { resultOf, type Payload } from '../../../lib/api/payload';
import { TextField } from '../../../lib/forms/fields';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { PasswordDialog } from '../../../lib/forms/PasswordDialog';
import { CurrentPasswordField } from '../../../lib/forms/PasswordField';
import { Prose } from '../../../ui/layout';
import { useText } from '../../../ui/useText';
import { createPasskey, PASSKEY_FAILED } from '../passkeys';
import {
  usePasskeyEnrolMutation,
  usePasskeyEnrolVerifyMutation,
  useRecoveryCodesReplaceMutation,
  useSecondFactorDeleteMutation,
} from './SecondFactors.generated';

type Outcome = Payload & { recoveryCodes?: string[] };

export interface FactorDialogProps {
  onClose: () => void;
  onDone: (outcome: Outcome) => void;
}

export function NewFactorFields({ explanation }: { explanation: string }): ReactNode {
  return (
    <>
      <Prose>{explanation}</Prose>
      <TextField
        name="name"
        label="factors.name"
        hint="factors.name.hint"
        required
        input={{ autoComplete: 'off' }}
      />
      <CurrentPasswordField label="field.currentPassword" />
    </>
  );
}

export function AddPasskeyDialog({ onClose, onDone }: FactorDialogProps): ReactNode {
  const t = useText();
  const [begin] = usePasskeyEnrolMutation();
  const [finish] = usePasskeyEnrolVerifyMutation();

  async function add(input: { name: string; password: string }): Promise<Outcome> {
    const begun = await resultOf(begin({ variables: { input } }));
    if (!begun.enrolment) return begun;
    const credential = await createPasskey(begun.enrolment.options);
    if (!credential) return PASSKEY_FAILED;
    return resultOf(finish({ variables: { id: begun.enrolment.id, credential } }));
  }

  return (
    <FormDialog
      title={t('factors.addPasskey')}
      onClose={onClose}
      schema={newFactorSchema}
      initialValues={{ name: '', password: '' }}
      submit={add}
      onSuccess={onDone}
      failure="factors.changeFailed"
      submitLabel={t('common.continue')}
    >
      <NewFactorFields explanation={t('factors.passkeyBody')} />
    </FormDialog>
  );
}

export function RemoveFactorDialog({
  id,
  name,
  ...dialog
}: FactorDialogProps & { id: string; name: string }): ReactNode {
  const t = useText();
  const [remove] = useSecondFactorDeleteMutation();
  return (
    <PasswordDialog
      {...dialog}
      failure="factors.changeFailed"
      title={t('factors.remove.title', { name })}
      body={t('factors.remove.body')}
      action={t('common.delete')}
      isDestructive
      run={(password) => remove({ variables: { id, password } })}
    />
  );
}

export function ReplaceCodesDialog(dialog: FactorDialogProps): ReactNode {
  const t = useText();
  const [replace] = useRecoveryCodesReplaceMutation();
  return (
    <PasswordDialog
      {...dialog}
      failure="factors.changeFailed"
      title={t('recovery.replace')}
      body={t('recovery.replace.body')}
      action={t('common.continue')}
      run={(password) => replace({ variables: { password } })}
    />
  );
}
