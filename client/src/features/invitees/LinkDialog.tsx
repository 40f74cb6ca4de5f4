import { INVITATION_DAYS } from '@shared/people-import';
import { inviteeLinkSchema } from '@shared/validation/invitee';
import { useState, type ReactNode } from 'react';
import { resultOf } from '../../lib/api/payload';
import { SelectField, TextField } from '../../lib/forms/fields';
import { FormDialog } from '../../lib/forms/FormDialog';
import { ShownOnceDialog } from '../../lib/forms/ShownOnceDialog';
import { LANGUAGE_OPTIONS } from '../../lib/language-names';
import { useLanguage } from '../../lib/paths';
import { useText } from '../../ui/useText';
import { useInviteeLinkCreateMutation } from './Invitees.generated';

export function LinkDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const [create] = useInviteeLinkCreateMutation();
  const [link, setLink] = useState<string | null>(null);
  if (link) {
    return (
      <ShownOnceDialog
        title={t('people.link.ready')}
        body={t('people.link.body', { days: INVITATION_DAYS })}
        secret={link}
        testId="invitation-link"
        download={{ label: t('people.link.download'), name: 'invitation.txt', text: link }}
        action={t('people.link.done')}
        onSaved={onClose}
      />
    );
  }
  return (
    <FormDialog
      title={t('people.link')}
      onClose={onClose}
      schema={inviteeLinkSchema}
      initialValues={{ name: '', language }}
      submit={(input) => resultOf(create({ variables: { input } }))}
      onSuccess={(made) => setLink(made.link)}
      failure="people.failed"
      submitLabel={t('people.link.create')}
    >
      <TextField name="name" label="people.link.name" required />
      <SelectField
        name="language"
        label="people.link.language"
        options={LANGUAGE_OPTIONS}
        required
      />
    </FormDialog>
  );
}
