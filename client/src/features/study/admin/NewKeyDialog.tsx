import { partnerKeySchema } from '@shared/validation/study';
import { useState, type ReactNode } from 'react';
import { resultOf } from '../../../lib/api/payload';
import { TextField } from '../../../lib/forms/fields';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { ShownOnceDialog } from '../../../lib/forms/ShownOnceDialog';
import { useText } from '../../../ui/useText';
import { usePartnerKeyCreateMutation } from './Partners.generated';

/** Asks whose key it is, then shows the key this once. */
export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const [key, setKey] = useState<string | null>(null);
  const [create] = usePartnerKeyCreateMutation({ fetchPolicy: 'no-cache' });

  if (!key) {
    return (
      <FormDialog
        title={t('partners.add')}
        onClose={onClose}
        schema={partnerKeySchema}
        initialValues={{ name: '' }}
        submit={(variables) => resultOf(create({ variables }))}
        onSuccess={(result) => setKey(result.key)}
        failure="register.saveFailed"
        submitLabel={t('common.create')}
      >
        <TextField name="name" label="partners.name" hint="partners.name.hint" required />
      </FormDialog>
    );
  }

  const instructions = t('partners.file', {
    address: `${location.origin}/graphql`,
    header: `Authorization: Bearer ${key}`,
    query: '{ registerCounts { takenOn families tables { name cells { category families } } } }',
  });
  return (
    <ShownOnceDialog
      title={t('partners.made.title')}
      body={t('partners.made.body')}
      secret={key}
      testId="key"
      download={{ label: t('partners.download'), name: 'partner-key.txt', text: instructions }}
      action={t('partners.made.done')}
      onSaved={onClose}
    />
  );
}
