import Container from '@mui/material/Container';
import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';
import { Languages } from 'lucide-react';
import { createContext, useContext, useState, type ReactNode } from 'react';
import { useLanguage } from '../../lib/paths';
import { CloseButton } from '../../ui/CloseButton';
import { savePreference } from '../../ui/cookies';
import { Row } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { useText } from '../../ui/useText';
import { useLanguageLink } from './LanguageMenu';

/** From `?lng=`, the saved choice or the browser, in that order. */
export const PreferredLanguage = createContext<Language | undefined>(undefined);

/** The path decides the language. A reader who landed on the default is offered her own. */
export function LanguageOffer(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const preferred = useContext(PreferredLanguage);
  const linkTo = useLanguageLink();
  const [isSettled, setSettled] = useState(false);
  if (language !== DEFAULT_LANGUAGE && !isSettled) setSettled(true);
  if (isSettled || !preferred || preferred === language) return null;

  return (
    <Container sx={{ pt: 1 }}>
      <Row sx={{ flexWrap: 'nowrap' }}>
        <LinkButton {...linkTo(preferred)} variant="contained" data-testid="language-offer">
          <Languages />
          {t('language.offer', { language: preferred })}
        </LinkButton>
        <CloseButton
          onClick={() => {
            savePreference('language', language);
            setSettled(true);
          }}
        />
      </Row>
    </Container>
  );
}
