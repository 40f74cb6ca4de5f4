import { useFormikContext, type FormikValues } from 'formik';
import { useEffect, useState, type ReactNode } from 'react';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { useSession } from '../session/SessionProvider';
import { useUnloadGuard } from './useLeaveGuard';

const SECRET_FIELD = /password|passphrase|^code$/i;

interface Draft {
  read: () => FormikValues | undefined;
  keep: (changes: FormikValues) => void;
  forget: () => void;
}

/** A form's place in the tab's memory. It stays that of whoever opened the form. */
export function useDraft(name: string | undefined): Draft {
  const { memory, viewer } = useSession();
  const [draft] = useState((): Draft => {
    const key = JSON.stringify(['draft', viewer?.id, name]);
    return {
      read: () => memory.get(key) as FormikValues | undefined,
      keep: (changes) => void memory.set(key, changes),
      forget: () => void memory.delete(key),
    };
  });
  return draft;
}

/** The fields that differ between two states of a form, as they are in the second. */
export function changesOf<Values extends FormikValues>(from: Values, to: Values): Partial<Values> {
  const changed = Object.entries(to).filter(([name, value]) => value !== from[name]);
  return Object.fromEntries(changed) as Partial<Values>;
}

/**
 * Brings back what was typed if the form was left by accident: a link, or a session that ended.
 * Only her changes are kept, so a field that was saved elsewhere meanwhile is not put back.
 */
export function KeepDraft({ draft }: { draft: Draft }): ReactNode {
  const t = useText();
  const { values, initialValues, dirty, setValues } = useFormikContext<FormikValues>();
  const [restored] = useState(draft.read);
  const [openedWith] = useState(initialValues);
  useUnloadGuard(() => draft.read() !== undefined);

  useEffect(() => {
    if (restored) void setValues((blank) => ({ ...blank, ...restored }));
  }, [restored, setValues]);

  useEffect(() => {
    const changes = Object.entries(changesOf(initialValues, values));
    const kept = changes.filter(([name]) => !SECRET_FIELD.test(name));
    if (dirty && kept.length > 0) draft.keep(Object.fromEntries(kept));
    else draft.forget();
  }, [draft, dirty, initialValues, values]);

  const isUnsaved = restored && initialValues === openedWith;
  return isUnsaved && <Notice data-testid="draft-restored">{t('form.draftRestored')}</Notice>;
}
