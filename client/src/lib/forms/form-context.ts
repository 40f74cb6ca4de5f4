import type { Problem } from '@shared/validation/problems';
import { createContext } from 'react';
import type { LabelledProps } from '../../ui/Labelled';
import { useRequiredContext } from '../../ui/useRequiredContext';
import { useText, type MessageId, type MessageValues } from '../../ui/useText';
import { describeProblem } from '../api/payload';
import type { Doubt } from '../api/send-once';

/** A submit that did not go through. With no problems, the request itself failed, or may have. */
export interface Failure {
  problems: Problem[];
  doubt?: Doubt;
}

export const FormContext = createContext<{
  formId: string;
  problems: Problem[];
  /** An attempt went through, or may have, though the form still stands. */
  mayBeSaved: boolean;
} | null>(null);

export interface FieldProps {
  name: string;
  label: MessageId;
  hint?: MessageId;
  hintValues?: MessageValues;
  required?: boolean;
}

export function useLabelling({
  name,
  label,
  hint,
  hintValues,
  required,
}: FieldProps): LabelledProps {
  const t = useText();
  const { formId, problems } = useRequiredContext(FormContext);
  const problem = problems.find(({ field }) => field === name);
  return {
    id: `${formId}${name}`,
    label: t(label),
    hint: hint && t(hint, hintValues),
    error: problem && describeProblem(t, problem),
    required,
  };
}
