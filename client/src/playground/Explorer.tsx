import { Global } from '@emotion/react';
import { useGraphiQL } from '@graphiql/react';
import { GraphiQL } from 'graphiql';
import type { ReactNode } from 'react';
import { useDisplay } from '../ui/theme/DisplayProvider';
import { colorSchemeOf } from '../ui/theme/palettes';
import { EDITOR_THEME, EditorSetup } from './EditorSetup';
import { EXAMPLES } from './examples';
import { fetcher } from './fetcher';
import { graphiqlVariables } from './graphiql-variables';

const SITE_NAME = 'KCNV2';

/** Ours are in the reader's language. GraphiQL's own are in English only. */
export type Words = Record<'locale' | 'title' | 'keys' | 'noResult', string>;

function NoResult({ words }: { words: Words }): ReactNode {
  const isEmpty = useGraphiQL(
    ({ tabs, activeTabIndex, isFetching, fetchError }) =>
      !tabs[activeTabIndex]?.response && !isFetching && !fetchError,
  );
  return (
    isEmpty && (
      <p lang={words.locale} data-testid="no-result">
        {words.noResult}
      </p>
    )
  );
}

export function Explorer({ words }: { words: Words }): ReactNode {
  const { theme } = useDisplay();
  return (
    <>
      <Global styles={graphiqlVariables(theme)} />
      <header lang={words.locale}>
        <a href="/">{SITE_NAME}</a>
        <h1>{words.title}</h1>
        <p>{words.keys}</p>
      </header>
      <main>
        <GraphiQL
          fetcher={fetcher}
          defaultTabs={EXAMPLES}
          forcedTheme={colorSchemeOf(theme)}
          editorTheme={{ dark: EDITOR_THEME, light: EDITOR_THEME }}
        >
          <GraphiQL.Footer>
            <NoResult words={words} />
          </GraphiQL.Footer>
          <EditorSetup theme={theme} />
        </GraphiQL>
      </main>
    </>
  );
}
