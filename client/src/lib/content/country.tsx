// The reader's country is her own choice, apart from her language. It travels in the address.
import Stack from '@mui/material/Stack';
import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { useSearchParams } from 'react-router-dom';
import { Row } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { SCREEN_ONLY } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import { useSession } from '../session/SessionProvider';
import { useCountryName } from '../useCountryName';

/** Until she chooses, a member's own. */
export function useChosenCountry(): string | null {
  const asked = useSearchParams()[0].get('country')?.toUpperCase() ?? '';
  const own = useSession().viewer?.profile?.country;
  return /^[A-Z]{2}$/.test(asked) ? asked : (own ?? null);
}

/** Adds her choice to a link, so that she makes it once. */
export function useWithCountry(): (path: string) => string {
  const asked = useSearchParams()[0].get('country');
  return (path) => (asked ? `${path}?country=${encodeURIComponent(asked)}` : path);
}

/** Each once, by the name that it has for this reader. */
export function useSortedCountries(codes: string[]): { code: string; name: string }[] {
  const { locale } = useIntl();
  const countryName = useCountryName();
  return [...new Set(codes)]
    .map((code) => ({ code, name: countryName(code) }))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
}

/** Links, so that it works with no script. */
export function CountryChoice({ countries }: { countries: string[] }): ReactNode {
  const t = useText();
  const label = useId();
  const chosen = useChosenCountry();
  const offered = useSortedCountries(countries);
  if (offered.length === 0) return null;
  return (
    <Stack
      component="nav"
      id="country"
      tabIndex={-1}
      aria-labelledby={label}
      spacing={1.5}
      sx={SCREEN_ONLY}
    >
      <strong id={label}>{t('living.country')}</strong>
      <Row>
        {offered.map(({ code, name }) => (
          <LinkButton
            key={code}
            to={`?country=${code}#country`}
            size="small"
            variant={code === chosen ? 'contained' : undefined}
            aria-current={code === chosen}
            data-testid={`country-${code}`}
          >
            {code === chosen && <Check />}
            {name}
          </LinkButton>
        ))}
      </Row>
    </Stack>
  );
}
