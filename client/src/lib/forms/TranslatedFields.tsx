import Box from '@mui/material/Box';
import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';
import { useFormikContext, type FormikValues } from 'formik';
import type { ReactNode } from 'react';
import { Prose, SmallPrint } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { CheckboxField } from './fields';
import { LanguageTabs } from './LanguageTabs';
import {
  englishLeftBehind,
  fieldName,
  textOf,
  wordsIn,
  type StoredTranslation,
  type Values,
} from './translated-values';

/** Short enough to leave open without pushing the form off a phone's screen. */
const GLANCE = 400;

function English({ label, text }: { label: string; text: string }): ReactNode {
  if (!text) return null;
  return (
    <Box component="details" open={text.length <= GLANCE} sx={{ fontSize: '0.9rem' }}>
      <Box component="summary" sx={{ py: 1.25, cursor: 'pointer' }}>
        {label}
      </Box>
      <Prose lang="en" sx={{ pl: 2, borderLeft: `3px solid ${color.border}` }}>
        {text}
      </Prose>
    </Box>
  );
}

interface Props<Word extends string> {
  words: Word[];
  translations?: StoredTranslation[];
  first?: Language;
  field: (word: Word, language: Language) => ReactNode;
  preview?: (language: Language) => ReactNode;
}

/** A text in each language, with the English at hand for whoever translates it. */
export function TranslatedFields<Word extends string>({
  words,
  translations,
  first,
  field,
  preview,
}: Props<Word>): ReactNode {
  const t = useText();
  const { values } = useFormikContext<FormikValues>();
  const leftBehind = (language: Language): Values | null =>
    englishLeftBehind(
      words,
      translations?.find((stored) => stored.language === language),
      values,
    );

  function fieldsIn(language: Language): ReactNode {
    const isTranslation = language !== DEFAULT_LANGUAGE;
    const before = leftBehind(language);
    return (
      <>
        {before ? (
          <Notice heading={t('translation.outdated.title')} data-testid="outdated">
            <p>{t('translation.outdated.body')}</p>
            <CheckboxField name={`${language}.stillHolds`} label="translation.stillHolds" />
          </Notice>
        ) : (
          <SmallPrint>
            {t(isTranslation ? 'translation.optional' : 'translation.original')}
          </SmallPrint>
        )}
        {words.map((word) => (
          <div key={word}>
            {field(word, language)}
            {isTranslation && (
              <English label={t('translation.english')} text={textOf(values[word])} />
            )}
            {before && textOf(before[word]) !== textOf(values[word]) && (
              <English label={t('translation.englishBefore')} text={textOf(before[word])} />
            )}
          </div>
        ))}
        {preview?.(language)}
      </>
    );
  }

  return (
    <LanguageTabs
      words={words}
      nameOf={fieldName}
      first={first}
      isOutdated={(language) =>
        leftBehind(language) !== null && !wordsIn(values, language).stillHolds
      }
    >
      {fieldsIn}
    </LanguageTabs>
  );
}
