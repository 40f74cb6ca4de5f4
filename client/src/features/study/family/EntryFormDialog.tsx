import { CONFIRMATIONS, registerEntrySchema, RELATIONS } from '@shared/validation/study';
import { useField } from 'formik';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../../lib/api/editing';
import { resultOf, type Payload } from '../../../lib/api/payload';
import type { RegisterEntryInput } from '../../../lib/api/schema.generated';
import { CheckboxField, FieldGroup, SelectField, TextField } from '../../../lib/forms/fields';
import { formValuesOf } from '../../../lib/forms/form-values';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { useCountryOptions } from '../../../lib/useCountryOptions';
import { Prose } from '../../../ui/layout';
import { NewTabLink } from '../../../ui/links';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import {
  useRegisterEntryCreateMutation,
  useRegisterEntryUpdateMutation,
  type OwnEntryFragment,
} from './Register.generated';
import { VariantField } from './VariantField';

function NicknameField(): ReactNode {
  const [{ value: relation }] = useField<string>('relation');
  return (
    relation === 'CHILD' && (
      <TextField
        name="nickname"
        label="register.nickname"
        hint="register.nickname.hint"
        input={{ autoComplete: 'off' }}
      />
    )
  );
}

interface Props {
  /** Null for a new one. */
  entry: OwnEntryFragment | null;
  onClose: () => void;
  onSaved: () => void;
}

export function EntryFormDialog({ entry, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const paths = usePaths();
  const { viewer } = useSession();
  const countries = useCountryOptions();
  const saveVersion = useSaveVersion();
  const [create] = useRegisterEntryCreateMutation();
  const [update] = useRegisterEntryUpdateMutation();

  const relations = RELATIONS.map((value) => ({ value, label: t(`register.relation.${value}`) }));
  const confirmations = CONFIRMATIONS.map((value) => ({
    value,
    label: t(`register.confirmed.${value}`),
  }));
  const known = entry
    ? { ...entry, agreedToRegister: true }
    : { country: viewer?.profile?.country };

  function save(input: RegisterEntryInput): Promise<Payload> {
    if (!entry) return resultOf(create({ variables: { input } }));
    return saveVersion(entry.version, (expectedVersion) =>
      resultOf(update({ variables: { id: entry.id, input, expectedVersion } })),
    );
  }

  return (
    <FormDialog
      title={t(entry ? 'register.editTitle' : 'register.add')}
      onClose={onClose}
      schema={registerEntrySchema}
      initialValues={formValuesOf(registerEntrySchema, known)}
      submit={save}
      onSuccess={() => {
        toast.success(t('register.saved'));
        onSaved();
        onClose();
      }}
      failure="register.saveFailed"
      submitLabel={t('register.save')}
      busyLabel={t('common.saving')}
    >
      <SelectField
        name="relation"
        label="register.relation"
        required
        startsEmpty
        options={relations}
      />
      <NicknameField />
      <TextField
        name="birthYear"
        label="register.birthYear"
        hint="field.yearOfBirth.hint"
        required
        input={{ inputMode: 'numeric' }}
      />
      <SelectField
        name="country"
        label="register.country"
        required
        startsEmpty
        options={countries}
      />
      <SelectField
        name="geneticallyConfirmed"
        label="register.confirmed.question"
        required
        startsEmpty
        options={confirmations}
      />
      <FieldGroup title={t('register.variants.optional')}>
        <VariantField name="firstVariant" label="lookup.first" hint="lookup.first.hint" />
        <VariantField name="secondVariant" label="lookup.second" hint="lookup.second.hint" />
      </FieldGroup>
      <FieldGroup title={t('signup.consents')}>
        <div>
          <Prose>{t('register.notEnrolment.body')}</Prose>
          <NewTabLink href={paths.privacy}>{t('privacy.title')}</NewTabLink>
        </div>
        <CheckboxField name="agreedToRegister" label="register.agreedToRegister" required />
        <CheckboxField name="agreedToContact" label="register.agreedToContact" />
      </FieldGroup>
    </FormDialog>
  );
}
