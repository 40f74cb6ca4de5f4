import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { LanguageNote } from '../../../lib/content/LanguageNote';
import { Provenance } from '../../../lib/content/Provenance';
import { useFormat } from '../../../lib/format';
import { langOf } from '../../../lib/language-names';
import { usePaths } from '../../../lib/paths';
import { Contents } from '../../../ui/Contents';
import { Facts } from '../../../ui/Facts';
import { Badge, Card, Prose, Row, SmallPrint } from '../../../ui/layout';
import { NewTabLink, TextLink } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import { ArticleList } from '../articles/ArticleList';
import { useResearchQuery, type ListedTrialFragment } from './Research.reading.generated';

function TrialCard(trial: ListedTrialFragment): ReactNode {
  const t = useText();
  const format = useFormat();
  const { title, summary, language, status, studyType, sponsor, countries, url, nctId } = trial;
  const notGiven = t('trials.notGiven');
  return (
    <Card as="li" data-testid="trial" sx={{ overflowWrap: 'anywhere' }}>
      <Row>
        <Badge>{t(`trial.status.${status}`)}</Badge>
        {studyType && <SmallPrint>{t(`trial.studyType.${studyType}`)}</SmallPrint>}
      </Row>
      <Typography variant="h4" component="h3" lang="en">
        {title}
      </Typography>
      {summary && (
        <>
          <LanguageNote language={language} />
          <Prose lang={langOf(language)} sx={{ color: 'text.primary' }}>
            {summary}
          </Prose>
        </>
      )}
      <Facts
        facts={[
          { label: t('trial.countries'), value: countries.join(', ') || notGiven, isLong: true },
          { label: t('trial.minimumAge'), value: trial.minimumAge ?? notGiven },
          { label: t('trial.maximumAge'), value: trial.maximumAge ?? notGiven },
          {
            label: t('trial.sponsor'),
            value: sponsor ? <span lang="en">{sponsor}</span> : notGiven,
          },
          { label: t('trials.checkedOn'), value: format.calendarDate(trial.checkedOn) },
        ]}
      />
      <div>
        <NewTabLink href={url}>{t('trials.open', { nctId })}</NewTabLink>
      </div>
    </Card>
  );
}

export function Research(): ReactNode {
  const t = useText();
  const format = useFormat();
  const paths = usePaths();
  const query = useResearchQuery();
  return (
    <Loaded query={query} failure="articles.loadFailed">
      {({ treatment, trials, trialsSearchedAt, papers }) => (
        <>
          <Contents
            parts={[
              ...(treatment
                ? [{ id: 'treatment', title: treatment.title, lang: langOf(treatment.language) }]
                : []),
              { id: 'trials', title: t('trials.title') },
              { id: 'papers', title: t('research.papers') },
            ]}
          />
          {treatment && (
            <PageSection
              id="treatment"
              testId="treatment"
              title={treatment.title}
              lang={langOf(treatment.language)}
            >
              <Card>
                <LanguageNote language={treatment.language} />
                <Prose
                  lang={langOf(treatment.language)}
                  sx={{ color: 'text.primary', fontSize: '1.15rem' }}
                >
                  {treatment.statement}
                </Prose>
                <Provenance texts={[treatment]} />
              </Card>
            </PageSection>
          )}
          <PageSection
            id="trials"
            testId="trials"
            title={t('trials.title')}
            lead={t('trials.lead')}
          >
            {trials.length === 0 && (
              <Prose sx={{ color: 'text.primary' }}>{t('trials.none')}</Prose>
            )}
            {trials.length > 0 && (
              <Stack component="ul" spacing={2} sx={{ p: 0 }}>
                {trials.map((trial) => (
                  <TrialCard key={trial.id} {...trial} />
                ))}
              </Stack>
            )}
            <SmallPrint>
              {trialsSearchedAt
                ? t('trials.searched', { date: format.calendarDate(trialsSearchedAt.slice(0, 10)) })
                : t('trials.notSearched')}
            </SmallPrint>
            <Row sx={{ gap: '0 28px' }}>
              <NewTabLink href="https://clinicaltrials.gov/search?term=KCNV2">
                {t('trials.search')}
              </NewTabLink>
              <TextLink to={paths.register}>{t('trials.register')}</TextLink>
            </Row>
          </PageSection>
          <PageSection
            id="papers"
            testId="papers"
            title={t('research.papers')}
            lead={t('articles.lead')}
          >
            <ArticleList articles={papers} />
          </PageSection>
        </>
      )}
    </Loaded>
  );
}
