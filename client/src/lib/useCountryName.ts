import { useMemo } from 'react';
import { useIntl } from 'react-intl';
import { useText } from '../ui/useText';

/** Where the name we use is not the one in the browser's own list. */
const OUR_NAMES = ['AE', 'CZ', 'KR', 'TR'] as const;

export function useCountryName(): (code: string) => string {
  const t = useText();
  const { locale } = useIntl();
  return useMemo(() => {
    const names = new Intl.DisplayNames(locale, { type: 'region' });
    return (code) => {
      const ours = OUR_NAMES.find((known) => known === code);
      return ours ? t(`country.${ours}`) : (names.of(code) ?? code);
    };
  }, [locale, t]);
}
