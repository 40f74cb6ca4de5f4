import Box from '@mui/material/Box';
import type { Language } from '@shared/languages';
import {
  otherLanguages,
  proseOf,
  saysTheSame,
  statusIn,
  withOriginal,
  type Multilingual,
} from '@shared/translations';
import { useFormikContext, type FormikValues } from 'formik';
import { useEffect, useState, type ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { Choice } from '../../ui/Choice';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { asSaved } from './translated-values';

/** Without what only shapes a sentence. A figure keeps its point, and a sign is never dropped. */
const wordsOf = (text: object): string =>
  JSON.stringify(
    Object.values(proseOf(text)).map((prose) =>
      prose
        .toLowerCase()
        .replace(/[.,;:!…]+(?=\s|$)|[*#"“”«»]/g, '')
        .trim()
        .split(/\s+/),
    ),
  );

interface Props {
  words: AnyObjectSchema;
  stored: Multilingual | undefined;
}

/** Stands beside Save, once an edit of the original would take a translation from its readers. */
export function MeaningChoice({ words, stored }: Props): ReactNode {
  const t = useText();
  const { values, setFieldValue } = useFormikContext<FormikValues>();
  const [chosen, setChosen] = useState<boolean>();
  const original = values.originalLanguage as Language;
  const before = stored && withOriginal(stored, original);
  const after = asSaved(words, { ...values, meaningChanged: true }, stored);
  const isAsked =
    !!before &&
    !saysTheSame(before.text, after.text) &&
    otherLanguages(original).some(
      (language) =>
        statusIn(before, language) === 'CURRENT' && statusIn(after, language) === 'OUTDATED',
    );
  // Until she says, only a change that touches no word is taken for a small one.
  const hasChanged = !isAsked || (chosen ?? wordsOf(before.text) !== wordsOf(after.text));

  useEffect(() => {
    if (values.meaningChanged !== hasChanged) void setFieldValue('meaningChanged', hasChanged);
  }, [hasChanged, values.meaningChanged, setFieldValue]);

  if (!isAsked) return null;
  return (
    <Box
      component="fieldset"
      data-testid="meaning"
      sx={{ p: 2, border: `1px solid ${color.border}`, borderRadius: '14px' }}
    >
      <Box component="legend" sx={{ px: 1, fontWeight: 600 }}>
        {t('translation.meaning')}
      </Box>
      {(['same', 'changed'] as const).map((answer) => (
        <Choice
          key={answer}
          type="radio"
          name="meaning"
          value={answer}
          checked={hasChanged === (answer === 'changed')}
          onChange={() => setChosen(answer === 'changed')}
        >
          {t(`translation.meaning.${answer}`)}
        </Choice>
      ))}
    </Box>
  );
}
