import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { LANGUAGES, LOCALES, type Language } from '@shared/languages';
import { getIn, useFormikContext } from 'formik';
import { useId, useState, type ReactNode } from 'react';
import { color } from '../../ui/theme/palettes';
import { useRequiredContext } from '../../ui/useRequiredContext';
import { useText } from '../../ui/useText';
import { LanguageMark, type LanguageState } from '../content/LanguageMark';
import { OWN_NAMES } from '../language-names';
import { FormContext } from './form-context';

interface Props {
  /** The text fields that each language has. */
  words: string[];
  /** Where the form holds one of them. */
  nameOf: (language: Language, word: string) => string;
  isOutdated: (language: Language) => boolean;
  first: Language;
  /** The fields of one language. */
  children: (language: Language) => ReactNode;
}

/** Inside a `Form`: a tab for each language, marked if it is empty, outdated or holds a mistake. */
export function LanguageTabs({ words, nameOf, isOutdated, first, children }: Props): ReactNode {
  const t = useText();
  const id = useId();
  const { values } = useFormikContext();
  const { problems } = useRequiredContext(FormContext);
  const namesIn = (language: Language): string[] => words.map((word) => nameOf(language, word));
  const hasProblem = (language: Language): boolean =>
    problems.some(({ field }) => namesIn(language).includes(field ?? ''));

  // A refused save opens the first tab at fault, until she chooses another.
  const [choice, setChoice] = useState({ language: first, despite: problems });
  const atFault = [choice.language, ...LANGUAGES].find(hasProblem);
  if (atFault && choice.despite !== problems) setChoice({ language: atFault, despite: problems });

  function stateOf(language: Language): LanguageState {
    if (hasProblem(language)) return 'PROBLEM';
    const isEmpty = namesIn(language).every((name) => !String(getIn(values, name) ?? '').trim());
    return isEmpty ? 'MISSING' : isOutdated(language) ? 'OUTDATED' : 'CURRENT';
  }

  return (
    <div>
      <Tabs
        value={choice.language}
        onChange={(_event, language: Language) => setChoice({ language, despite: problems })}
        aria-label={t('translation.tabs')}
        slotProps={{
          indicator: { hidden: true },
          list: { sx: { flexWrap: 'wrap', gap: 1, p: 0.75 } },
        }}
        sx={{ m: -0.75 }}
      >
        {LANGUAGES.map((language) => (
          <Tab
            key={language}
            value={language}
            id={`${id}tab-${language}`}
            aria-controls={`${id}panel-${language}`}
            data-testid={`tab-${language}`}
            sx={{
              flex: '1 1 auto',
              maxWidth: 'none',
              px: 1.25,
              py: 1,
              borderRadius: '12px',
              border: `1px solid ${color.border}`,
              '&[aria-selected="true"]': {
                background: color.raised,
                borderColor: color.accent,
                boxShadow: `inset 0 -5px 0 ${color.accent}`,
              },
            }}
            label={
              <>
                <span lang={LOCALES[language]}>{OWN_NAMES[language]}</span>
                <Box component="span" sx={{ fontSize: '0.85rem', fontWeight: 400, my: 0.5 }}>
                  <LanguageMark state={stateOf(language)} />
                </Box>
              </>
            }
          />
        ))}
      </Tabs>
      {/* Hidden rather than removed, so that the summary of problems can name and reach a field. */}
      {LANGUAGES.map((language) => (
        <div
          key={language}
          role="tabpanel"
          id={`${id}panel-${language}`}
          aria-labelledby={`${id}tab-${language}`}
          data-name={OWN_NAMES[language]}
          data-testid={`panel-${language}`}
          hidden={language !== choice.language}
        >
          <Stack spacing={3} sx={{ pt: 3 }}>
            {children(language)}
          </Stack>
        </div>
      ))}
    </div>
  );
}
