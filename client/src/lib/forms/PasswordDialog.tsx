import { currentPasswordSchema } from '@shared/validation/credentials';
import type { ReactNode } from 'react';
import { Prose } from '../../ui/layout';
import type { MessageId } from '../../ui/useText';
import { resultOf, type Payload } from '../api/payload';
import { FormDialog } from './FormDialog';
import { CurrentPasswordField } from './PasswordField';

interface Props<Result> {
  title: string;
  body: string;
  /** What the button that goes ahead is called. */
  action: string;
  isDestructive?: boolean;
  failure: MessageId;
  run: (password: string) => Promise<{ data?: { result: Result } }>;
  onDone: (result: Result) => void;
  onClose: () => void;
}

/** Asks for her password again, before something that an unattended screen must not allow. */
export function PasswordDialog<Result extends Payload>(props: Props<Result>): ReactNode {
  const { title, body, action, isDestructive, failure, run, onDone, onClose } = props;
  return (
    <FormDialog
      title={title}
      onClose={onClose}
      schema={currentPasswordSchema}
      initialValues={{ password: '' }}
      submit={({ password }) => resultOf(run(password))}
      onSuccess={onDone}
      failure={failure}
      submitLabel={action}
      isDestructive={isDestructive}
    >
      <Prose>{body}</Prose>
      <CurrentPasswordField label="field.currentPassword" />
    </FormDialog>
  );
}
