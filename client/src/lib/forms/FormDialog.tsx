import Button from '@mui/material/Button';
import { useFormikContext, type FormikValues } from 'formik';
import { useEffect, useState, type ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { useConfirm } from '../../ui/Confirm';
import { Dialog, type DialogProps } from '../../ui/Dialog';
import { Row } from '../../ui/layout';
import { useToast } from '../../ui/Toasts';
import { useRequiredContext } from '../../ui/useRequiredContext';
import { useText } from '../../ui/useText';
import type { Payload } from '../api/payload';
import { useDraft } from './drafts';
import { Form, SubmitButton, type FormProps } from './Form';
import { FormContext } from './form-context';
import { useLeaveGuard } from './useLeaveGuard';

type Progress = 'untouched' | 'changed' | 'saving' | 'mayBeSaved';

/** Tells the dialog around the form what closing it would cost. */
function ReportProgress({ to }: { to: (progress: Progress) => void }): null {
  const { dirty, isSubmitting } = useFormikContext();
  const { mayBeSaved } = useRequiredContext(FormContext);
  const atRest = mayBeSaved ? 'mayBeSaved' : dirty ? 'changed' : 'untouched';
  const progress = isSubmitting ? 'saving' : atRest;
  useEffect(() => to(progress), [progress, to]);
  return null;
}

type Props<Schema extends AnyObjectSchema, Values, Result> = FormProps<Schema, Values, Result> &
  Omit<DialogProps, 'children'> & {
    submitLabel: string;
    busyLabel?: string;
    isDestructive?: boolean;
    /** While an upload runs. Once a save is on its way, it cannot be called back. */
    canInterrupt?: boolean;
  };

/** A form in a dialog. Closing it resets the form, after asking if anything was changed. */
export function FormDialog<
  Schema extends AnyObjectSchema,
  Values extends FormikValues,
  Result extends Payload,
>({
  title,
  wide,
  onClose,
  submitLabel,
  busyLabel,
  isDestructive,
  canInterrupt,
  children,
  ...form
}: Props<Schema, Values, Result>): ReactNode {
  const t = useText();
  const toast = useToast();
  const confirm = useConfirm();
  const [progress, setProgress] = useState<Progress>('untouched');
  const [draftKey] = useState(() => JSON.stringify([title, form.initialValues]));
  const draft = useDraft(draftKey);
  const isLocked = progress === 'saving' && !canInterrupt;

  async function close(): Promise<void> {
    const asks = progress === 'mayBeSaved' ? 'doubt.close' : 'form.discard';
    const question = {
      title: t(`${asks}.title`),
      body: t(`${asks}.body`),
      action: t(`${asks}.action`),
      isDestructive: true,
    };
    if (isLocked || (progress !== 'untouched' && !(await confirm(question)))) return;
    draft.forget();
    toast.dismissError();
    onClose();
  }
  useLeaveGuard(progress !== 'untouched', () => void close());

  return (
    <Dialog title={title} wide={wide} onClose={() => void close()}>
      <Form {...form} draftKey={draftKey}>
        <ReportProgress to={setProgress} />
        {children}
        <Row>
          <SubmitButton
            label={submitLabel}
            busyLabel={busyLabel}
            color={isDestructive ? 'error' : 'primary'}
          />
          <Button onClick={() => void close()} aria-disabled={isLocked} data-testid="cancel">
            {t('common.cancel')}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
