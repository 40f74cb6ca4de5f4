import { profileSchema } from '@shared/validation/profile';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { resultOf } from '../../../lib/api/payload';
import { CheckboxField, SelectField } from '../../../lib/forms/fields';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { formValuesOf } from '../../../lib/forms/form-values';
import { LANGUAGE_OPTIONS } from '../../../lib/language-names';
import { useSession } from '../../../lib/session/SessionProvider';
import { Facts } from '../../../ui/Facts';
import { Card } from '../../../ui/layout';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { BLANK_PROFILE, PersonFields, PhoneFields, UserTypeField } from './profile-fields';
import { useOwnProfileQuery, useProfileUpdateMutation } from './ProfileForm.generated';

export function ProfileForm(): ReactNode {
  const t = useText();
  const toast = useToast();
  const session = useSession();
  // A form takes its values once, so it must not start from a cached copy.
  const query = useOwnProfileQuery({ fetchPolicy: 'no-cache' });
  const [update] = useProfileUpdateMutation();

  return (
    <Loaded query={query} failure="profile.loadFailed">
      {({ viewer }) =>
        viewer && (
          <Card>
            <Form
              schema={profileSchema}
              initialValues={formValuesOf(profileSchema, {
                ...(viewer.profile ?? BLANK_PROFILE),
                language: viewer.language,
              })}
              submit={(input) => resultOf(update({ variables: { input } }))}
              onSuccess={(result) => {
                session.setViewer(result.viewer);
                toast.success(t('profile.updated'));
              }}
              failure="profile.updateFailed"
              testId="profile-form"
            >
              {!viewer.profile && <UserTypeField />}
              <Facts facts={[{ label: t('profile.fixedEmail'), value: session.viewer?.email }]} />
              <PersonFields />
              <PhoneFields />
              <SelectField name="language" label="field.mailLanguage" options={LANGUAGE_OPTIONS} />
              <CheckboxField name="receiveNewsletter" label="field.receiveNewsletter" />
              <div>
                <SubmitButton label={t('profile.save')} busyLabel={t('common.saving')} />
              </div>
            </Form>
          </Card>
        )
      }
    </Loaded>
  );
}
