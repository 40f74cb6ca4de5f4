import Button from '@mui/material/Button';
import { partnerKeySchema } from '@shared/validation/study';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { resultOf } from '../../../lib/api/payload';
import { TextField } from '../../../lib/forms/fields';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { Dialog } from '../../../ui/Dialog';
import { Prose, Row } from '../../../ui/layout';
import { SecretText } from '../../../ui/SecretText';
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
    <Dialog title={t('partners.made.title')} onClose={onClose}>
      <Prose>{t('partners.made.body')}</Prose>
      <SecretText translate="no" data-testid="key">
        {key}
      </SecretText>
      <Row>
        <Button
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(instructions)}`}
          download="partner-key.txt"
        >
          <Download />
          {t('partners.download')}
        </Button>
        <Button variant="contained" onClick={onClose} data-testid="done">
          {t('partners.made.done')}
        </Button>
      </Row>
    </Dialog>
  );
}
