import {
  needsChild,
  profileSchema,
  profileSchemaFor,
  type ProfileValues,
} from '@shared/validation/profile';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { resultOf } from '../../../lib/api/payload';
import { CheckboxField, SelectField } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { formValuesOf, type FormValues } from '../../../lib/forms/form-values';
import { LANGUAGE_OPTIONS } from '../../../lib/language-names';
import { usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { EmailText } from '../../../ui/EmailText';
import { Facts } from '../../../ui/Facts';
import { Card, SmallPrint } from '../../../ui/layout';
import { TextLink } from '../../../ui/links';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { BLANK_PROFILE, PersonFields, PhoneFields, UserTypeField } from './profile-fields';
import {
  useOwnProfileQuery,
  useProfileUpdateMutation,
  type EditableProfileFragment,
} from './ProfileForm.generated';

/** A field is sent along with one that gives it its meaning. */
const SENT_WITH: Record<string, string> = {
  childName: 'userType',
  yearOfBirth: 'userType',
  organization: 'userType',
  phoneCountryCode: 'phoneNumber',
  phoneNumber: 'phoneCountryCode',
};

const valuesOf = ({ profile, language }: EditableProfileFragment): FormValues =>
  formValuesOf(profileSchema, { ...(profile ?? BLANK_PROFILE), language });

function Editor(loaded: EditableProfileFragment): ReactNode {
  const t = useText();
  const toast = useToast();
  const paths = usePaths();
  const { viewer, setViewer } = useSession();
  const [update] = useProfileUpdateMutation();
  const initialValues = valuesOf(loaded);
  const [saved, setSaved] = useState<FormValues>(loaded.profile ? initialValues : {});

  /** Only what she changed here, so that an old tab cannot undo a choice made in another. */
  async function save(cleaned: ProfileValues, values: FormValues) {
    const isChanged = (name = ''): boolean => values[name] !== saved[name];
    const changes = Object.entries(cleaned).filter(
      ([name]) => isChanged(name) || isChanged(SENT_WITH[name]),
    );
    const result = await resultOf(update({ variables: { input: Object.fromEntries(changes) } }));
    if (result.stored) setSaved(valuesOf(result.stored));
    return result;
  }

  return (
    <Card>
      <Form
        schema={profileSchemaFor(saved)}
        initialValues={initialValues}
        submit={save}
        stored={({ stored }) => (stored ? valuesOf(stored) : undefined)}
        onSuccess={(result) => {
          setViewer(result.viewer);
          toast.success(t('profile.updated'));
        }}
        failure="profile.updateFailed"
        draftKey="profile"
        testId="profile-form"
      >
        <UserTypeField />
        <Facts
          facts={[
            {
              label: t('profile.fixedEmail'),
              value: viewer && <EmailText>{viewer.email}</EmailText>,
              isLong: true,
            },
          ]}
        />
        <PersonFields
          needsChild={needsChild(saved)}
          aboutChild={
            <div>
              <SmallPrint>{t('profile.child.note')}</SmallPrint>
              <TextLink to={paths.family}>{t('family.title')}</TextLink>
            </div>
          }
        />
        <PhoneFields />
        <SelectField name="language" label="field.mailLanguage" options={LANGUAGE_OPTIONS} />
        <CheckboxField
          name="receiveNewsletter"
          label="field.receiveNewsletter"
          hint={viewer?.emailConfirmedAt ? undefined : 'newsletter.afterConfirming'}
        />
        <div>
          <SubmitButton label={t('profile.save')} busyLabel={t('common.saving')} />
        </div>
      </Form>
    </Card>
  );
}

export function ProfileForm(): ReactNode {
  // A form takes its values once, so it must not start from a cached copy.
  const query = useOwnProfileQuery({ fetchPolicy: 'no-cache' });
  return (
    <Loaded query={query} failure="profile.loadFailed">
      {({ viewer }) => viewer && <Editor {...viewer} />}
    </Loaded>
  );
}
