import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { dialled, HOME_COUNTRIES } from '@shared/countries';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useChosenCountry, useSortedCountries } from '../../../lib/content/country';
import { Provenance } from '../../../lib/content/Provenance';
import { langOf, langOfName } from '../../../lib/language-names';
import { useLanguage } from '../../../lib/paths';
import { useSavedCopyOfUrgent } from '../../../lib/useSavedCopyOfUrgent';
import { Contents } from '../../../ui/Contents';
import { Card, Columns, SmallPrint } from '../../../ui/layout';
import { standaloneLink } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { ServedMarkdown } from '../../../ui/ServedMarkdown';
import { useText } from '../../../ui/useText';
import { useUrgentQuery, type UrgentQuery } from './Urgent.reading.generated';

type Numbers = UrgentQuery['emergencyNumbers'];

function Country({ name, numbers }: { name: string; numbers: Numbers }): ReactNode {
  const t = useText();
  const language = useLanguage();
  return (
    <Card as="li" sx={{ gap: 0.5, p: 2 }} data-testid="numbers">
      <Typography variant="h3">{name}</Typography>
      {numbers.map(({ id, number, purpose, name: service }) => (
        <Box
          component="p"
          key={id}
          sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5 }}
        >
          <Box
            component="a"
            href={dialled(number)}
            sx={{ ...standaloneLink, fontSize: '1.25rem', fontWeight: 600 }}
          >
            <Phone />
            {number}
          </Box>{' '}
          <span>
            {t(`numbers.purpose.${purpose}`)}
            {service && <span lang={langOfName(service, language)}>{` (${service})`}</span>}
          </span>
        </Box>
      ))}
    </Card>
  );
}

function Help({ emergencyNumbers, urgentWarnings }: UrgentQuery): ReactNode {
  const t = useText();
  const chosen = useChosenCountry();
  const likely = [chosen, ...HOME_COUNTRIES[useLanguage()]];
  const rank = ({ code }: { code: string }): number => [...likely, code].indexOf(code);
  const countries = useSortedCountries(emergencyNumbers.map(({ country }) => country)).sort(
    (a, b) => rank(a) - rank(b),
  );
  const numbersOf = ({ code, name }: (typeof countries)[number]): ReactNode => (
    <Country
      key={code}
      name={name}
      numbers={emergencyNumbers.filter(({ country }) => country === code)}
    />
  );
  const near = countries.filter(({ code }) => likely.includes(code));
  const parts = urgentWarnings.map(({ slug, title }) => ({ id: slug, title }));
  // Her own numbers and the first aid come before other countries': seconds count.
  return (
    <>
      <PageSection id="numbers" title={t('urgent.numbers')}>
        <Columns as="ul" min={16} sx={{ gap: 2 }}>
          {near.map(numbersOf)}
        </Columns>
      </PageSection>
      <Contents
        title={t('urgent.what')}
        parts={[...parts, { id: 'abroad', title: t('urgent.abroad') }]}
      />
      {urgentWarnings.map(({ slug, title, body, language }) => (
        <Stack
          component="section"
          key={slug}
          id={slug}
          tabIndex={-1}
          spacing={1}
          lang={langOf(language)}
          data-testid="warning"
        >
          <Typography variant="h3" component="h2">
            {title}
          </Typography>
          <ServedMarkdown headings="h3">{body}</ServedMarkdown>
        </Stack>
      ))}
      <PageSection id="abroad" title={t('urgent.abroad')}>
        <Columns as="ul" min={16} sx={{ gap: 2 }}>
          {countries.filter((country) => !near.includes(country)).map(numbersOf)}
        </Columns>
        <SmallPrint>{t('urgent.elsewhere')}</SmallPrint>
      </PageSection>
      <Provenance texts={urgentWarnings} />
    </>
  );
}

export function Urgent(): ReactNode {
  const query = useUrgentQuery();
  useSavedCopyOfUrgent(Boolean(query.error));
  return (
    <Loaded query={query} failure="content.loadFailed">
      {(data) => <Help {...data} />}
    </Loaded>
  );
}
