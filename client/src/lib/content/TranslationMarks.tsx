import type { ReactNode } from 'react';
import { Row } from '../../ui/layout';
import { langOf, nameOf } from '../language-names';
import { LanguageMark, type LanguageState } from './LanguageMark';

interface Props {
  translations: { language: string; status: LanguageState }[];
}

/** For an editor's list: how each translation of a record stands. */
export function TranslationMarks({ translations }: Props): ReactNode {
  return (
    <div>
      {translations.map(({ language, status }) => (
        <Row
          key={language}
          sx={{ gap: '0 8px', fontWeight: 400 }}
          data-testid={`translation-${language}`}
        >
          <span lang={langOf(language)}>{nameOf(language)}</span>
          <LanguageMark state={status} />
        </Row>
      ))}
    </div>
  );
}
