import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { CountryChoice, useChosenCountry, useWithCountry } from '../../../lib/content/country';
import { langOf } from '../../../lib/language-names';
import { usePaths } from '../../../lib/paths';
import { Contents } from '../../../ui/Contents';
import { Card, Columns, Prose } from '../../../ui/layout';
import { TextLink } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import { useChaptersQuery, type ChaptersQuery } from './Living.reading.generated';

interface Door {
  to: string;
  title: string;
  lead: string;
  language?: string | null;
}

function Doors({ doors }: { doors: Door[] }): ReactNode {
  return (
    <Columns as="ul" min={18} fill sx={{ gap: 2 }}>
      {doors.map(({ to, title, lead, language = null }) => (
        <Card as="li" key={to} lang={langOf(language)} sx={{ gap: 0.5, py: 2 }} data-testid="door">
          <Typography variant="h3">
            <TextLink to={to}>{title}</TextLink>
          </Typography>
          <Prose>{lead}</Prose>
        </Card>
      ))}
    </Columns>
  );
}

function Shelves({ chapters }: ChaptersQuery): ReactNode {
  const t = useText();
  const paths = usePaths();
  const withCountry = useWithCountry();
  const chosen = useChosenCountry();
  const doors = chapters.map((one) => ({ ...one, to: withCountry(`${paths.living}/${one.slug}`) }));
  const rights = doors
    .filter(({ country }) => country)
    .sort((a, b) => Number(b.country === chosen) - Number(a.country === chosen));
  const handout = (slug: 'school' | 'employer' | 'doctor', to: string): Door => ({
    to,
    title: t(`handout.${slug}.title`),
    lead: t(`handout.${slug}.lead`),
  });
  const shelves = [
    { id: 'life', title: t('living.life'), doors: doors.filter(({ country }) => !country) },
    { id: 'rights', title: t('living.rights'), doors: rights },
    {
      id: 'print',
      title: t('living.print'),
      doors: [
        handout('school', paths.schoolLetter),
        handout('employer', paths.employerLetter),
        handout('doctor', paths.doctorSheet),
      ],
    },
  ].filter((shelf) => shelf.doors.length > 0);
  return (
    <>
      <CountryChoice countries={rights.flatMap(({ country }) => country ?? [])} />
      <Contents parts={shelves} />
      {shelves.map((shelf) => (
        <PageSection key={shelf.id} id={shelf.id} title={shelf.title}>
          <Doors doors={shelf.doors} />
        </PageSection>
      ))}
    </>
  );
}

export function Chapters(): ReactNode {
  return (
    <Loaded query={useChaptersQuery()} failure="content.loadFailed">
      {({ chapters }) => <Shelves chapters={chapters} />}
    </Loaded>
  );
}
