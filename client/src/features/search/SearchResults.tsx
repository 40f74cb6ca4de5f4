import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { Contents } from '../../ui/Contents';
import { Prose } from '../../ui/layout';
import { NewTabLink, TextLink } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { WithNames } from '../../ui/WithNames';
import { useSearchQuery, type SearchQuery } from './Search.reading.generated';

type Result = SearchQuery['search'][number];

function Found({ title, excerpt, path, url, language }: Result): ReactNode {
  const { home } = usePaths();
  const name = (
    <span>
      <WithNames>{title}</WithNames>
    </span>
  );
  return (
    <li lang={langOf(language)} data-testid="result">
      <Typography variant="h3">
        {url ? (
          <NewTabLink href={url}>{name}</NewTabLink>
        ) : (
          <TextLink to={home + (path ?? '')}>{name}</TextLink>
        )}
      </Typography>
      <Prose>
        <WithNames>{excerpt}</WithNames>
      </Prose>
    </li>
  );
}

function Sections({ search: results }: SearchQuery): ReactNode {
  const t = useText();
  const sections = [...new Set(results.map(({ section }) => section))].map((id) => ({
    id,
    title: t(`search.section.${id}`),
  }));
  return (
    <>
      {results.length === 0 && <Prose>{t('search.hint')}</Prose>}
      <Contents parts={sections} />
      {sections.map(({ id, title }) => (
        <PageSection key={id} id={id} title={title} testId={`results-${id}`}>
          <Stack component="ul" spacing={2.5} sx={{ p: 0, listStyle: 'none' }}>
            {results.map((result, at) => result.section === id && <Found key={at} {...result} />)}
          </Stack>
        </PageSection>
      ))}
    </>
  );
}

export function SearchResults({ text }: { text: string }): ReactNode {
  const t = useText();
  const { data, error, refetch } = useSearchQuery({ variables: { text }, skip: text === '' });
  return (
    <>
      <p role="status" data-testid="found">
        {data && t('search.found', { count: data.search.length })}
      </p>
      {/* With no previous data: another search's results must not stand under these words. */}
      {text && (
        <Loaded query={{ data, error, refetch }} failure="content.loadFailed">
          {({ search }) => <Sections search={search} />}
        </Loaded>
      )}
    </>
  );
}
