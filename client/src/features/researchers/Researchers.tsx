import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { PUBLIC_FIELDS, snakeCase } from '@shared/variant-downloads';
import { Loaded } from '../../lib/api/Loaded';
import { useFormat } from '../../lib/format';
import { Contents } from '../../ui/Contents';
import { Counters, Facts } from '../../ui/Facts';
import { Card, Prose } from '../../ui/layout';
import { standaloneLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { Code } from './Code';
import { examplesFor } from './examples';
import { LicenceLink, ReleaseList } from './Releases';
import { useResearchersQuery, type ResearchersQuery } from './Researchers.generated';
import { StudyProposalForm } from './StudyProposalForm';

const PARTS = [
  'holdings',
  'licences',
  'downloads',
  'releases',
  'cite',
  'dictionary',
  'examples',
  'register',
  'propose',
] as const;

function Part({
  id,
  children,
}: {
  id: Exclude<(typeof PARTS)[number], 'downloads'>;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <PageSection
      id={id}
      testId={id}
      title={t(`researchers.${id}`)}
      lead={t(`researchers.${id}.lead`)}
    >
      {children}
    </PageSection>
  );
}

function Licences({ dataset: { licence, sources } }: ResearchersQuery): ReactNode {
  const t = useText();
  const ofRecords = sources.map(({ name, variantCount: count }) => ({
    label: `${name} (${t('dataset.records', { count })})`,
    value: t(name === 'ClinVar' ? 'licence.clinVar' : 'licence.other'),
  }));
  return (
    <Card>
      <Facts
        facts={[
          {
            label: t('licence.ours'),
            value: licence ? <LicenceLink id={licence} /> : t('licence.none'),
            isLong: true,
            testId: 'licence',
          },
          ...ofRecords,
          { label: t('licence.uniProt.name'), value: t('licence.uniProt') },
          { label: t('licence.interPro.name'), value: t('licence.interPro') },
          { label: t('licence.ensembl.name'), value: t('licence.ensembl') },
        ]}
      />
    </Card>
  );
}

function Citation({ dataset, releases }: ResearchersQuery): ReactNode {
  const t = useText();
  const release = releases.find(({ isWithdrawn }) => !isWithdrawn);
  const edition = release
    ? t('releases.name', { name: release.name })
    : dataset.changedAt?.slice(0, 10);
  const parts = [dataset.publisher, dataset.name, edition, release?.files[0]?.url ?? dataset.url];
  return (
    <Card>
      <Prose sx={{ color: 'text.primary' }} data-testid="citation">
        {parts.filter(Boolean).join('. ')}
      </Prose>
    </Card>
  );
}

/** `library` is the downloads, and `map` the protein map, as the library's own page has them. */
export function Researchers({ library, map }: Record<'library' | 'map', ReactNode>): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <Loaded query={useResearchersQuery()} failure="variants.loadFailed">
      {(data) => {
        const { dataset, releases, registerSize: size } = data;
        return (
          <>
            {/* In a script element, `<` could end it early. */}
            <script type="application/ld+json">{dataset.jsonLd.replaceAll('<', '\\u003c')}</script>
            <Contents parts={PARTS.map((id) => ({ id, title: t(`researchers.${id}`) }))} />
            <Part id="holdings">
              <Counters
                facts={[
                  {
                    label: t('dataset.published'),
                    value: format.number(dataset.variantCount),
                    testId: 'variant-count',
                  },
                  {
                    label: t('dataset.changedAt'),
                    value: dataset.changedAt?.slice(0, 10) ?? t('common.none'),
                  },
                ]}
              />
              <Prose>{dataset.description}</Prose>
              <Prose>{t('dataset.method')}</Prose>
              <Notice heading={t('dataset.limits.title')}>
                <p>{t('dataset.limits')}</p>
              </Notice>
            </Part>
            <Part id="licences">
              <Licences {...data} />
            </Part>
            {library}
            <Part id="releases">
              <ReleaseList releases={releases} />
            </Part>
            <Part id="cite">
              <Citation {...data} />
            </Part>
            <Part id="dictionary">
              <Card>
                <Facts
                  facts={[...PUBLIC_FIELDS, 'curationLicence' as const, 'libraryDate' as const].map(
                    (field) => ({ label: snakeCase(field), value: t(`dictionary.${field}`) }),
                  )}
                  isVerbatim
                />
              </Card>
            </Part>
            <Part id="examples">
              {Object.entries(examplesFor(new URL(dataset.url).origin)).map(([name, code]) => (
                <div key={name} data-testid={`example-${name}`}>
                  <Typography variant="h4" component="h3" translate="no" sx={{ mb: 1 }}>
                    {name}
                  </Typography>
                  <Code>{code}</Code>
                </div>
              ))}
              <div>
                <Box component="a" href="/playground" sx={standaloneLink}>
                  {t('variantLibrary.api')}
                </Box>
              </div>
            </Part>
            {map}
            <Part id="register">
              <Prose sx={{ color: 'text.primary', fontWeight: 600 }}>
                {size?.families
                  ? t('researchers.register.size', {
                      from: size.families,
                      to: size.families + 4,
                      date: format.calendarDate(size.takenOn),
                    })
                  : t('researchers.register.hidden')}
              </Prose>
            </Part>
            <Part id="propose">
              <StudyProposalForm />
            </Part>
          </>
        );
      }}
    </Loaded>
  );
}
