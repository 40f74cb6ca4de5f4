import Box from '@mui/material/Box';
import { parseLanguage } from '@shared/languages';
import { asFormText } from '@shared/validation/fields';
import { translatedWords } from '@shared/validation/translations';
import type { ReactNode } from 'react';
import { resultOf } from '../../../lib/api/payload';
import { Changes } from '../../../lib/content/Changes';
import { formValuesOf } from '../../../lib/forms/form-values';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { langOf, nameOf } from '../../../lib/language-names';
import { Columns, Prose, TERM } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { color } from '../../../ui/theme/palettes';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { EntryField, labelOf, schemasOf, type TextKind } from '../editor/EntryField';
import { useTranslationSaveMutation, type QueuedTextFragment } from './Translating.generated';

interface Props {
  text: QueuedTextFragment;
  onClose: () => void;
  onSaved: () => void;
}

/** Each field stands beside its original, with what has changed in it since it was translated. */
export function TranslationDialog({ text, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const [save] = useTranslationSaveMutation();
  const { id, fingerprint, originalLanguage, translation } = text;
  const kind = text.kind as TextKind;
  const language = parseLanguage(translation.language)!;
  const schema = translatedWords(schemasOf(kind).words);
  const original = text.original as Record<string, unknown>;
  const earlier =
    translation.status === 'OUTDATED' ? (translation.madeFrom as Record<string, string>) : null;
  const initialValues = formValuesOf(schema, translation.text);

  function fieldOf(field: string): ReactNode {
    const now = asFormText(schema.fields[field], original[field]);
    if (!now && !initialValues[field]) return null;
    const before = earlier && !Array.isArray(original[field]) ? (earlier[field] ?? '') : now;
    return (
      <Columns key={field} min={19} sx={{ alignItems: 'start' }}>
        <Box
          sx={{ pl: 2, borderLeft: `3px solid ${color.border}` }}
          data-testid={`original-${field}`}
        >
          <Box component="p" sx={TERM}>
            {t('history.field', { label: t(labelOf(field)), language: nameOf(originalLanguage) })}
          </Box>
          <Prose lang={langOf(originalLanguage)} sx={{ color: color.text }}>
            {now}
          </Prose>
          {before !== now && (
            <Box sx={{ mt: 2 }}>
              <Changes
                changes={[{ field, language: originalLanguage, before, after: now }]}
                labelOf={() => 'translate.changes'}
                labels={{ old: t('translate.before'), now: t('translate.now') }}
              />
            </Box>
          )}
        </Box>
        <EntryField kind={kind} name={field} language={language} isTranslation />
      </Columns>
    );
  }

  return (
    <FormDialog
      wide
      title={t('history.field', { label: t(`content.kind.${kind}`), language: nameOf(language) })}
      onClose={onClose}
      schema={schema}
      initialValues={{ ...initialValues, id }}
      submit={(words: object) =>
        resultOf(save({ variables: { id, language, fingerprint, words } }))
      }
      onSuccess={() => {
        toast.success(t('content.saved'));
        onSaved();
        onClose();
      }}
      failure="content.saveFailed"
      submitLabel={t('content.save')}
      busyLabel={t('common.saving')}
    >
      {earlier && <Notice>{t('translate.outdated')}</Notice>}
      {Object.keys(schemasOf(kind).words.fields).map(fieldOf)}
    </FormDialog>
  );
}
