import { useFormikContext, type FormikValues } from 'formik';
import { useEffect, useState, type ReactNode } from 'react';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';

/** In memory only, so that nothing typed is left on a shared computer. */
const drafts = new Map<string, FormikValues>();

export function forgetDraft(key: string | undefined): void {
  if (key !== undefined) drafts.delete(key);
}

/** Brings back what was typed if the form was left by accident: a link, or a session that ended. */
export function KeepDraft({ draftKey }: { draftKey: string }): ReactNode {
  const t = useText();
  const { values, dirty, setValues } = useFormikContext<FormikValues>();
  const [restored] = useState(() => drafts.get(draftKey));

  useEffect(() => {
    if (restored) void setValues((blank) => ({ ...blank, ...restored }));
  }, [restored, setValues]);

  useEffect(() => {
    const { password, confirmPassword, ...kept } = values;
    if (dirty) drafts.set(draftKey, kept);
    else drafts.delete(draftKey);
  }, [draftKey, dirty, values]);

  return restored && <Notice data-testid="draft-restored">{t('form.draftRestored')}</Notice>;
}
