import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { dialled } from '@shared/countries';
import { MapPin, Phone } from 'lucide-react';
import { type ReactNode } from 'react';
import { LanguageNote } from '../../../lib/content/LanguageNote';
import { langOf, langOfName } from '../../../lib/language-names';
import { useCountryName } from '../../../lib/useCountryName';
import { Card, Prose, Row, SmallPrint } from '../../../ui/layout';
import { NewTabLink, standaloneLink, Unseen } from '../../../ui/links';
import { Sources } from '../../../ui/Sources';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { type CentersQuery } from './Centers.reading.generated';

export type Center = CentersQuery['ophthalmologicalCenters'][number];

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
