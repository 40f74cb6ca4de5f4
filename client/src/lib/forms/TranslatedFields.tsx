import Box from '@mui/material/Box';
import { LOCALES, type Language } from '@shared/languages';
import { proseOf, statusIn, type Multilingual } from '@shared/translations';
import { useFormikContext, type FormikValues } from 'formik';
import type { ReactNode } from 'react';
import type { AnyObjectSchema, InferType } from 'yup';
import { Prose, SmallPrint } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { LANGUAGE_OPTIONS } from '../language-names';
import { CheckboxField, SelectField } from './fields';
import { LanguageTabs } from './LanguageTabs';
import { asSaved, withOriginalTab } from './translated-values';

/** Short enough to leave open without pushing the form off a phone's screen. */
const GLANCE = 400;

function Original(props: { label: string; text?: string; language: Language }): ReactNode {
  const { label, text, language } = props;
  if (!text) return null;
  return (
    <Box component="details" open={text.length <= GLANCE} sx={{ fontSize: '0.9rem' }}>
      <Box component="summary" sx={{ py: 1.25, cursor: 'pointer' }}>
        {label}
      </Box>
      <Prose lang={LOCALES[language]} sx={{ pl: 2, borderLeft: `3px solid ${color.border}` }}>
        {text}
      </Prose>
    </Box>
  );
}

/** One of a text's words, on one language's tab. */
export interface WordField<Word extends string = string> {
  word: Word;
  /** Where the form holds it. */
  name: string;
  language: Language;
  isOriginal: boolean;
}

interface Props<Words extends AnyObjectSchema> {
  words: Words;
  /** Absent for a new record. */
  stored?: Multilingual;
  /** The tab to open, if not the original's. */
  first?: Language;
  field: (field: WordField<keyof InferType<Words> & string>) => ReactNode;
  preview?: (language: Language) => ReactNode;
}

/** A text in each language, with the original at hand for whoever translates it. */
export function TranslatedFields<Words extends AnyObjectSchema>({
  words,
  stored,
  first,
  field,
  preview,
}: Props<Words>): ReactNode {
  const t = useText();
  const { values, setValues } = useFormikContext<FormikValues>();
  const names = Object.keys(words.fields);
  const saved = asSaved(words, values, stored);
  const original = saved.originalLanguage;
  const prose = proseOf(saved.text);
  const nameOf = (language: Language, word: string): string =>
    language === original ? word : `${language}.${word}`;

  function fieldsIn(language: Language): ReactNode {
    const isOriginal = language === original;
    // As if it were not ticked, or the tick would vanish under her finger.
    const unticked = {
      ...values,
      [language]: { ...(values[language] as object), stillHolds: false },
    };
    const unconfirmed = asSaved(words, unticked, stored);
    const isBehind = statusIn(unconfirmed, language) === 'OUTDATED';
    const before = proseOf((isBehind && unconfirmed.translations[language]?.madeFrom) || {});
    return (
      <>
        {isBehind ? (
          <Notice heading={t('translation.outdated.title')} data-testid="outdated">
            <p>{t('translation.outdated.body')}</p>
            <CheckboxField name={`${language}.stillHolds`} label="translation.stillHolds" />
          </Notice>
        ) : (
          <SmallPrint>
            {t(isOriginal ? 'translation.isOriginal' : 'translation.optional')}
          </SmallPrint>
        )}
        {names.map((word) => (
          <div key={word}>
            {field({ word, name: nameOf(language, word), language, isOriginal })}
            {!isOriginal && (
              <Original label={t('translation.original')} text={prose[word]} language={original} />
            )}
            {before[word] !== prose[word] && (
              <Original
                label={t('translation.originalBefore')}
                text={before[word]}
                language={original}
              />
            )}
          </div>
        ))}
        {preview?.(language)}
      </>
    );
  }

  return (
    <>
      <SelectField
        name="originalLanguage"
        label="translation.originalLanguage"
        options={LANGUAGE_OPTIONS}
        required
        onChosen={(language) =>
          void setValues(withOriginalTab(words, values, language as Language))
        }
      />
      <LanguageTabs
        // A new original opens its own tab.
        key={original}
        words={names}
        nameOf={nameOf}
        first={first && original === stored?.originalLanguage ? first : original}
        isOutdated={(language) => statusIn(saved, language) === 'OUTDATED'}
      >
        {fieldsIn}
      </LanguageTabs>
    </>
  );
}
