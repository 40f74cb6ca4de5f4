import { LANGUAGES, LOCALES, type Language } from '@shared/languages';
import { Check, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, type LinkProps } from 'react-router-dom';
import { OWN_NAMES } from '../../lib/language-names';
import { loadMessages } from '../../lib/messages';
import { pageOf, useLanguage } from '../../lib/paths';
import { useHandedOver } from '../../lib/useHandedOver';
import { savePreference } from '../../ui/cookies';
import { Dropdown } from '../../ui/Dropdown';
import { Unseen } from '../../ui/links';
import { useToast } from '../../ui/Toasts';
import { useHydrated } from '../../ui/useHydrated';
import { useText } from '../../ui/useText';
import { NavLink } from './NavLink';

/** The props of a link to this same page in another language, which remembers the choice. */
export function useLanguageLink(): (
  language: Language,
) => Pick<LinkProps, 'to' | 'lang' | 'onClick'> {
  const t = useText();
  const toast = useToast();
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const state = useHandedOver();
  // The server never sees what follows `#`.
  const fragment = useHydrated() ? hash : '';

  return (language) => {
    const to = `/${language}${pageOf(pathname)}${search}${fragment}`;
    return {
      to,
      lang: LOCALES[language],
      onClick(event) {
        savePreference('language', language);
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        // The messages come first, so that being offline does not cost her a half-filled form.
        event.preventDefault();
        loadMessages(language).then(
          () => navigate(to, { state }),
          () => toast.error(t('common.checkConnection')),
        );
      },
    };
  };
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
