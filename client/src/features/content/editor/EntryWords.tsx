import Box from '@mui/material/Box';
import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';
import type { ContentKind } from '@shared/validation/content';
import { useFormikContext, type FormikValues } from 'formik';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../../lib/forms/fields';
import { LanguageTabs } from '../../../lib/forms/LanguageTabs';
import { Prose, SmallPrint } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import type { EditedEntryFragment as Entry } from './Entries.generated';
import { englishLeftBehind, fieldName, textOf, wordsIn } from './entry-values';
import { EntryField } from './EntryField';
import { EntryPreview } from './EntryPreview';
import { wordsOf } from './kinds';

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

interface Props {
  kind: ContentKind;
  entry: Entry | null;
  first?: Language;
}

/** An entry's text in each language, with the English at hand for whoever translates it. */
export function EntryWords({ kind, entry, first }: Props): ReactNode {
  const t = useText();
  const { values } = useFormikContext<FormikValues>();
  const words = wordsOf(kind);

  function fieldsIn(language: Language): ReactNode {
    const isTranslation = language !== DEFAULT_LANGUAGE;
    const before = englishLeftBehind(entry, values, language);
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
            <EntryField kind={kind} name={word} language={language} />
            {isTranslation && (
              <English label={t('translation.english')} text={textOf(values[word])} />
            )}
            {before && textOf(before[word]) !== textOf(values[word]) && (
              <English label={t('translation.englishBefore')} text={textOf(before[word])} />
            )}
          </div>
        ))}
        <EntryPreview kind={kind} language={language} />
      </>
    );
  }

  return (
    <LanguageTabs
      words={words}
      nameOf={fieldName}
      first={first}
      isOutdated={(language) =>
        englishLeftBehind(entry, values, language) !== null && !wordsIn(values, language).stillHolds
      }
    >
      {fieldsIn}
    </LanguageTabs>
  );
}
