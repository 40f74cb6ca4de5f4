import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { ReviewNote } from '../../lib/content/Provenance';
import { useFormat } from '../../lib/format';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { useSite } from '../../lib/site/SiteProvider';
import { Contents } from '../../ui/Contents';
import { Prose } from '../../ui/layout';
import { LinkButton, TextLink } from '../../ui/links';
import { partsOf } from '../../ui/markdown-parts';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { ServedMarkdown } from '../../ui/ServedMarkdown';
import { useText } from '../../ui/useText';
import type { LegalPageQuery } from './Legal.reading.generated';

type LegalPage = NonNullable<LegalPageQuery['legalPage']>;

function Responsible({ topic }: { topic: string }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { organisation } = useSite();
  return (
    <PageSection title={t('legal.responsible')} testId="organisation">
      <Prose>
        {organisation
          ? [organisation.name, organisation.address, organisation.email].filter(Boolean).join('\n')
          : t('legal.unnamed')}
      </Prose>
      <div>
        <LinkButton to={paths.contact} state={{ topic }}>
          {t('contact.title')}
        </LinkButton>
      </div>
    </PageSection>
  );
}

/** `path` is where the version in force is read; earlier ones follow it by number. */
export function LegalText({ page, path }: { page: LegalPage; path: string }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const format = useFormat();
  const latest = page.versions[0]?.number;
  // The day in UTC, so that the server and every reader name the same one.
  const nameOf = ({ number, publishedAt }: LegalPage['version']): string =>
    t('legal.version', { number, date: format.calendarDate(publishedAt.slice(0, 10)) });

  return (
    <>
      {page.version.number !== latest && (
        <Notice data-testid="superseded">
          <p>{t('legal.superseded')}</p>
          <TextLink to={path}>{t('legal.current')}</TextLink>
        </Notice>
      )}
      <Stack spacing={1}>
        <strong data-testid="version">{nameOf(page.version)}</strong>
        <ReviewNote texts={[page]} unreviewed="review.noLawyer" />
        <LanguageNote language={page.language} />
      </Stack>
      <Contents parts={partsOf(page.body, langOf(page.language))} />
      <ServedMarkdown lang={langOf(page.language)} headings="h2">
        {page.body}
      </ServedMarkdown>
      <Responsible topic={path === paths.privacy ? 'PRIVACY' : 'GENERAL'} />
      {page.versions.length > 1 && (
        <PageSection title={t('legal.versions')} testId="versions">
          <ul>
            {page.versions.map((version) => (
              <li key={version.number}>
                <TextLink
                  to={version.number === latest ? path : `${path}/${version.number}`}
                  aria-current={version.number === page.version.number ? 'page' : undefined}
                >
                  {nameOf(version)}
                </TextLink>
              </li>
            ))}
          </ul>
        </PageSection>
      )}
    </>
  );
}
