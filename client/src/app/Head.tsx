import { LANGUAGES, LOCALES } from '@shared/languages';
import type { ReactNode } from 'react';
import { messagesOf } from '../lib/messages';
import { languageOf, pageOf } from '../lib/paths';
import { colorSchemeOf, PALETTES, type ThemeName } from '../ui/theme/palettes';
import { titleOf, type PageInfo } from './page-info';

interface Props {
  info: PageInfo;
  theme: ThemeName;
  origin: string;
  pathname: string;
}

/** Rendered on the server only. */
export function Head({ info, theme, origin, pathname }: Props): ReactNode {
  const language = languageOf(pathname);
  return (
    <>
      <meta name="color-scheme" content={colorSchemeOf(theme)} />
      <meta name="theme-color" content={PALETTES[theme].page} />
      <title>{titleOf(info, language)}</title>
      {info.description ? (
        <>
          <meta name="description" content={messagesOf(language)[info.description]} />
          <link rel="canonical" href={origin + pathname} />
          {LANGUAGES.map((other) => (
            <link
              key={other}
              rel="alternate"
              hrefLang={LOCALES[other]}
              href={`${origin}/${other}${pageOf(pathname)}`}
            />
          ))}
        </>
      ) : (
        <meta name="robots" content="noindex" />
      )}
    </>
  );
}
