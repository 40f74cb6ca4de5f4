import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { dialled } from '@shared/countries';
import { MapPin, Phone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { LanguageNote } from '../../../lib/content/LanguageNote';
import { useContentRefresh } from '../../../lib/content/useContentRefresh';
import { langOf, langOfName } from '../../../lib/language-names';
import { useSession } from '../../../lib/session/SessionProvider';
import { useCountryName } from '../../../lib/useCountryName';
import { Card, Columns, Prose, Row, SmallPrint } from '../../../ui/layout';
import { NewTabLink, standaloneLink, Unseen } from '../../../ui/links';
import { Notice } from '../../../ui/Notice';
import { PageSection } from '../../../ui/Page';
import { Sources } from '../../../ui/Sources';
import { Empty } from '../../../ui/states';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { useCentersQuery, type CentersQuery } from './Centers.generated';

type Center = CentersQuery['ophthalmologicalCenters'][number];

export function CenterCard({
  country,
  phoneNumber,
  website,
  sources,
  localized,
}: Center): ReactNode {
  const { name, address } = localized;
  const nameLang = langOfName(name, localized.language);
  const t = useText();
  const countryName = useCountryName();
  return (
    <Card as="li" sx={{ gap: 1 }} data-testid="center" data-country={country}>
      <Row
        sx={{ flexWrap: 'nowrap', gap: 1, color: color.calm, fontWeight: 600, fontSize: '0.9rem' }}
      >
        <MapPin />
        {[localized.city, countryName(country)].join(', ')}
      </Row>
      <Typography variant="h3" lang={nameLang}>
        {name}
      </Typography>
      <LanguageNote language={localized.language} />
      {address && <SmallPrint>{address}</SmallPrint>}
      <Prose lang={langOf(localized.language)} sx={{ flexGrow: 1 }}>
        {localized.description}
      </Prose>
      <Row sx={{ gap: '0 24px' }}>
        {phoneNumber && (
          <Box component="a" href={dialled(phoneNumber)} sx={standaloneLink}>
            <Phone />
            {phoneNumber}
          </Box>
        )}
        {website && (
          <NewTabLink href={website}>
            {t('centers.website')}
            <Unseen lang={nameLang}>{name}</Unseen>
          </NewTabLink>
        )}
        <Sources sources={sources.map((url) => ({ url, title: new URL(url).hostname }))} />
      </Row>
    </Card>
  );
}

function CenterList({ centers }: { centers: Center[] }): ReactNode {
  const t = useText();
  const countryName = useCountryName();
  const country = useSession().viewer?.profile?.country;
  const [showsAll, setShowsAll] = useState(false);
  const nearby = centers.filter((center) => center.country === country);
  if (centers.length === 0) return <Empty>{t('centers.empty')}</Empty>;

  return (
    <>
      {country && nearby.length === 0 && (
        <Notice data-testid="no-local-center">
          {t('centers.noneNearby', { country: countryName(country) })}
        </Notice>
      )}
      <Columns as="ul" min={22} fill>
        {(showsAll || nearby.length === 0 ? centers : nearby).map((center) => (
          <CenterCard key={center.id} {...center} />
        ))}
      </Columns>
      {nearby.length > 0 && nearby.length < centers.length && (
        <div>
          <Button onClick={() => setShowsAll(!showsAll)} data-testid="all-centers">
            {t(showsAll ? 'centers.showNearby' : 'centers.showAll')}
          </Button>
        </div>
      )}
    </>
  );
}

export function Centers(): ReactNode {
  const t = useText();
  const query = useCentersQuery();
  useContentRefresh(query);
  return (
    <PageSection title={t('centers.title')} lead={t('centers.lead')} id="centers" testId="centers">
      <Loaded query={query} failure="centers.loadFailed">
        {({ ophthalmologicalCenters }) => <CenterList centers={ophthalmologicalCenters} />}
      </Loaded>
    </PageSection>
  );
}
