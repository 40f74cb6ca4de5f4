import { LANGUAGES, LOCALES, type Language } from '@shared/languages';
import { Check, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { OWN_NAMES } from '../../lib/language-names';
import { pageOf, useLanguage } from '../../lib/paths';
import { savePreference } from '../../ui/cookies';
import { Dropdown } from '../../ui/Dropdown';
import { Unseen } from '../../ui/links';
import { useHydrated } from '../../ui/useHydrated';
import { useText } from '../../ui/useText';
import { NavLink } from './NavLink';

/** The props of a link to this same page in another language, which remembers the choice. */
export function useLanguageLink(): (language: Language) => {
  to: string;
  lang: string;
  onClick: () => void;
} {
  const { pathname, search, hash } = useLocation();
  // The server never sees what follows `#`.
  const fragment = useHydrated() ? hash : '';
  return (language) => ({
    to: `/${language}${pageOf(pathname)}${search}${fragment}`,
    lang: LOCALES[language],
    onClick: () => savePreference('language', language),
  });
}

export function LanguageMenu(): ReactNode {
  const t = useText();
  const current = useLanguage();
  const linkTo = useLanguageLink();
  return (
    <Dropdown
      side="right"
      testId="language-menu"
      label={
        <>
          <Globe />
          <Unseen>{t('nav.language')}</Unseen>
          {OWN_NAMES[current]}
        </>
      }
    >
      {LANGUAGES.map((language) => (
        <NavLink
          key={language}
          {...linkTo(language)}
          aria-current={language === current}
          data-testid={`language-${language}`}
        >
          {OWN_NAMES[language]}
          {language === current && <Check />}
        </NavLink>
      ))}
    </Dropdown>
  );
}
