import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '@shared/languages';
import type { ReactNode } from 'react';
import { PAGES } from '@shared/paths';
import { messagesOf } from '../lib/messages';
import { languageOf, pageOf } from '../lib/paths';
import previewImage from '../ui/link-preview.png';
import { FONT_FACES } from '../ui/theme/fonts';
import { colorSchemeOf, PALETTES, type ThemeName } from '../ui/theme/palettes';
import { fullTitleOf, type PageHead } from './page-info';

const OPEN_GRAPH_LOCALES: Record<Language, string> = { en: 'en_US', ru: 'ru_RU', pt: 'pt_BR' };

interface Props {
  head: PageHead;
  theme: ThemeName;
  origin: string;
  pathname: string;
}

/** What search engines and messengers are told of a public page. */
function Listing({ head, origin, pathname }: Props): ReactNode {
  const language = languageOf(pathname);
  const messages = messagesOf(language);
  const { description } = head;
  // The router takes any case and a last slash, but a page has one address.
  const page = head.path ?? pageOf(pathname).toLowerCase().replace(/\/+$/, '');
  const addressIn = (other: Language): string => `${origin}/${other}${page}`;

  return (
    <>
      <meta name="description" content={description} />
      <link rel="canonical" href={addressIn(language)} />
      {LANGUAGES.map((other) => (
        // The bare code, so that a reader in Portugal is not sent to the English page.
        <link key={other} rel="alternate" hrefLang={other} href={addressIn(other)} />
      ))}
      <link rel="alternate" hrefLang="x-default" href={addressIn(DEFAULT_LANGUAGE)} />
      <link
        rel="alternate"
        type="application/atom+xml"
        href={`${origin}/${language}/${PAGES.news}.xml`}
      />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={messages['site.name']} />
      <meta property="og:title" content={fullTitleOf(head, language)} />
      <meta property="og:description" content={description} />
      <meta property="og:url" content={addressIn(language)} />
      <meta property="og:locale" content={OPEN_GRAPH_LOCALES[language]} />
      <meta property="og:image" content={origin + previewImage} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta property="og:image:alt" content={messages['site.previewImage']} />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

/** Rendered on the server only. */
export function Head(props: Props): ReactNode {
  const { head, theme, pathname } = props;
  const language = languageOf(pathname);
  return (
    <>
      <meta name="color-scheme" content={colorSchemeOf(theme)} />
      <meta name="theme-color" content={PALETTES[theme].page} />
      <title>{fullTitleOf(head, language)}</title>
      {head.description ? <Listing {...props} /> : <meta name="robots" content="noindex" />}
      <style>{FONT_FACES}</style>
    </>
  );
}
