import { ServerError } from '@apollo/client';
import Button, { type ButtonProps } from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { problemsOf, type ErrorCode, type Problem } from '@shared/validation/problems';
import { FormikProvider, useFormik, useFormikContext, type FormikValues } from 'formik';
import { TriangleAlert } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { AnyObjectSchema, InferType } from 'yup';
import { useConfirm } from '../../ui/Confirm';
import { EarlyPress } from '../../ui/EarlyPress';
import { useToast } from '../../ui/Toasts';
import { useText, type MessageId } from '../../ui/useText';
import { describeProblem, type Payload } from '../api/payload';
import { doubtOf, type Doubt } from '../api/send-once';
import { changesOf, KeepDraft, useDraft } from './drafts';
import { ErrorSummary } from './ErrorSummary';
import { FormContext, type Failure } from './form-context';

export interface FormProps<Schema extends AnyObjectSchema, Values, Result> {
  /** The same schema that the server applies. */
  schema: Schema;
  initialValues: Values;
  /** Gets the cleaned input. Returns nothing if the user backed out of a confirmation. */
  submit: (input: InferType<Schema>, values: Values) => Promise<Result | undefined>;
  onSuccess: (result: Result) => void;
  /** For a form that stays after saving: what the server stored, which may not be what was sent. */
  stored?: (result: Result) => Values | undefined;
  /** Said when the request itself fails. */
  failure: MessageId;
  /** The toast's title when the input is at fault. */
  invalidTitle?: MessageId;
  /** More to say in the summary for a particular problem. */
  help?: Partial<Record<ErrorCode, ReactNode>>;
  /** Names the form, so that what was typed comes back if it is left by accident. */
  draftKey?: string;
  testId?: string;
  children: ReactNode;
}

/** These make sense only beside a field's label, so a toast does not repeat them. */
const NEEDS_LABEL: ErrorCode[] = ['REQUIRED', 'TOO_LONG', 'INVALID_CHOICE', 'PASSWORD_TOO_SHORT'];

/**
 * Every form. It validates on submit, and shows each problem at its field, in a focused summary
 * and in a toast. What was typed stays, and so do the problems until the next submit.
 */
export function Form<
  Schema extends AnyObjectSchema,
  Values extends FormikValues,
  Result extends Payload,
>(props: FormProps<Schema, Values, Result>): ReactNode {
  const { schema, initialValues, submit, onSuccess, failure, invalidTitle, help } = props;
  const { stored, draftKey, testId, children } = props;
  const t = useText();
  const toast = useToast();
  const confirm = useConfirm();
  const formId = useId();
  const draft = useDraft(draftKey);
  const [failed, setFailed] = useState<Failure | null>(null);
  // Unlike `failed`, it outlasts the next submit, until one succeeds.
  const [lastDoubt, setLastDoubt] = useState<Doubt>();

  function tellDoubt(doubt: Doubt): void {
    setFailed({ problems: [], doubt });
    setLastDoubt(doubt);
    toast.error(t('doubt.seeForm'), t(`doubt.${doubt}.title`));
  }

  /** Once she knows that an attempt went through, the next is a new write, so she is asked. */
  async function meansToSend(): Promise<boolean> {
    if (!lastDoubt || lastDoubt === 'UNKNOWN') return true;
    return confirm({
      title: t('doubt.again.title'),
      body: t('doubt.again.body'),
      action: t('doubt.again.action'),
    });
  }

  function fail(problems: Problem[]): void {
    setFailed({ problems });
    const told = problems
      .filter(({ code }) => !NEEDS_LABEL.includes(code))
      .map((problem) => describeProblem(t, problem));
    if (problems.length === 0) toast.error(t(failure));
    else toast.error(told[0] ?? t('form.checkFields'), invalidTitle && t(invalidTitle));
  }

  const onScreen = useRef(initialValues);
  const formik = useFormik<Values>({
    initialValues,
    validateOnBlur: false,
    validateOnChange: false,
    async validate(values) {
      const problems = await schema
        .validate(values, { abortEarly: false })
        .then(() => [], problemsOf);
      if (problems.length > 0) fail(problems);
      return Object.fromEntries(problems.map(({ field, code }) => [field ?? '', code]));
    },
    async onSubmit(values, { resetForm, setValues }) {
      toast.dismissError();
      if (!(await meansToSend())) return;
      setFailed(null);
      let result: Result | undefined;
      try {
        result = await submit(schema.cast(values, { stripUnknown: true }), values);
      } catch (error) {
        const doubt = doubtOf(error);
        if (doubt) return tellDoubt(doubt);
        // Fields that each fit can pass the request's limit together, soonest in Cyrillic.
        const isTooLarge = ServerError.is(error) && error.statusCode === 413;
        return fail(isTooLarge ? [{ code: 'TOO_MUCH_TEXT' }] : []);
      }
      if (result?.userErrors.length) fail(result.userErrors);
      else if (result) {
        setLastDoubt(undefined);
        draft.forget();
        const saved = stored?.(result);
        if (saved) {
          // What she has typed since she pressed Save is still hers to save.
          const since = changesOf(values, onScreen.current);
          resetForm({ values: saved });
          void setValues({ ...saved, ...since });
        }
        onSuccess(result);
      }
    },
  });
  useEffect(() => {
    onScreen.current = formik.values;
  });

  return (
    <FormikProvider value={formik}>
      <FormContext
        value={{ formId, problems: failed?.problems ?? [], mayBeSaved: Boolean(lastDoubt) }}
      >
        <form
          noValidate
          // Before the script has come, it then goes nowhere and keeps what was typed.
          method="dialog"
          data-testid={testId}
          // On a phone the toast covers fields, and the summary goes on saying the same.
          onChange={toast.dismissError}
          onSubmit={(event) => {
            event.preventDefault();
            if (!formik.isSubmitting) formik.handleSubmit();
          }}
        >
          <Stack spacing={3}>
            {failed && <ErrorSummary failed={failed} fallback={t(failure)} help={help} />}
            {draftKey && <KeepDraft draft={draft} />}
            {children}
          </Stack>
          <EarlyPress />
        </form>
      </FormContext>
    </FormikProvider>
  );
}

export function SubmitButton({
  label,
  busyLabel,
  ...look
}: Pick<ButtonProps, 'variant' | 'color'> & {
  label: string;
  busyLabel?: string;
}): ReactNode {
  const t = useText();
  const { isSubmitting } = useFormikContext();
  return (
    // Not `disabled`, which would drop the keyboard's focus.
    <Button
      type="submit"
      variant="contained"
      aria-disabled={isSubmitting}
      data-testid="submit"
      {...look}
    >
      {look.color === 'error' && <TriangleAlert />}
      {isSubmitting ? (busyLabel ?? t('common.wait')) : label}
    </Button>
  );
}
