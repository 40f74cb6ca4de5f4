import { LOCALES, parseLanguage } from '@shared/languages';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Badge } from '../../ui/layout';
import { useText } from '../../ui/useText';

/** Labels text that is not in the reader's language. */
export function LanguageNote({ language }: { language: string | null }): ReactNode {
  const t = useText();
  const { locale } = useIntl();
  const written = parseLanguage(language);
  if (!written || LOCALES[written] === locale) return null;
  return (
    <Badge
      lang={locale}
      data-testid="untranslated"
      sx={{ width: 'fit-content', color: 'text.primary', fontWeight: 400 }}
    >
      <Languages />
      {t(`language.in.${written}`)}
    </Badge>
  );
}
