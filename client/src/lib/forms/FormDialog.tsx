import Button from '@mui/material/Button';
import { useFormikContext, type FormikValues } from 'formik';
import { useEffect, useState, type ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { useConfirm } from '../../ui/Confirm';
import { Dialog, type DialogProps } from '../../ui/Dialog';
import { Row } from '../../ui/layout';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import type { Payload } from '../api/payload';
import { Form, SubmitButton, type FormProps } from './Form';

/** Tells the dialog around the form whether there is anything to lose, and warns before a reload. */
function WatchChanges({ onChange }: { onChange: (dirty: boolean) => void }): null {
  const { dirty } = useFormikContext();
  useEffect(() => {
    onChange(dirty);
    if (!dirty) return;
    const warn = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [dirty, onChange]);
  return null;
}

type Props<Schema extends AnyObjectSchema, Values, Result> = FormProps<Schema, Values, Result> &
  Omit<DialogProps, 'children'> & { submitLabel: string; busyLabel?: string };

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
  children,
  ...form
}: Props<Schema, Values, Result>): ReactNode {
  const t = useText();
  const toast = useToast();
  const confirm = useConfirm();
  const [dirty, setDirty] = useState(false);

  async function close(): Promise<void> {
    const question = {
      title: t('form.discard.title'),
      body: t('form.discard.body'),
      action: t('form.discard.action'),
    };
    if (dirty && !(await confirm(question))) return;
    toast.dismissError();
    onClose();
  }

  return (
    <Dialog title={title} wide={wide} onClose={() => void close()}>
      <Form {...form}>
        <WatchChanges onChange={setDirty} />
        {children}
        <Row>
          <SubmitButton label={submitLabel} busyLabel={busyLabel} />
          <Button onClick={() => void close()} data-testid="cancel">
            {t('common.cancel')}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
