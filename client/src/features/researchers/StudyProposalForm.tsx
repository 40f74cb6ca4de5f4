import { useState, type ReactNode } from 'react';
import { studyProposalSchema } from '@shared/validation/contact';
import { resultOf } from '../../lib/api/payload';
import { EmailField, TextField } from '../../lib/forms/fields';
import { Form, SubmitButton } from '../../lib/forms/Form';
import { formValuesOf } from '../../lib/forms/form-values';
import { FormDone } from '../../lib/forms/FormDone';
import { Card } from '../../ui/layout';
import { useText } from '../../ui/useText';
import { useStudyProposalSendMutation } from './Researchers.generated';

export function StudyProposalForm(): ReactNode {
  const t = useText();
  const [send] = useStudyProposalSendMutation();
  const [isSent, setSent] = useState(false);
  if (isSent)
    return <FormDone heading={t('contact.sent.title')}>{t('contact.sent.body')}</FormDone>;
  return (
    <Card sx={{ maxWidth: '40rem' }}>
      <Form
        schema={studyProposalSchema}
        initialValues={formValuesOf(studyProposalSchema)}
        submit={(input) => resultOf(send({ variables: { input } }))}
        onSuccess={() => setSent(true)}
        failure="contact.failed"
        draftKey="study proposal"
        testId="proposal-form"
      >
        <TextField name="name" label="contact.name" required input={{ autoComplete: 'name' }} />
        <EmailField />
        <TextField
          name="institution"
          label="proposal.institution"
          required
          input={{ autoComplete: 'organization' }}
        />
        <TextField name="title" label="proposal.title" required />
        <TextField name="aims" label="proposal.aims" required rows={4} />
        <TextField name="needs" label="proposal.needs" required rows={4} />
        <TextField name="ethics" label="proposal.ethics" />
        <SubmitButton label={t('proposal.submit')} />
      </Form>
    </Card>
  );
}
