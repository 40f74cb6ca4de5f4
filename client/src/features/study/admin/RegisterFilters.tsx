import type { ReactNode } from 'react';
import { CONFIRMATIONS } from '@shared/validation/affected-person';
import type { RegisterFilter } from '../../../lib/api/schema.generated';
import { useCountryOptions } from '../../../lib/useCountryOptions';
import { Filter } from '../../../ui/Filter';
import { Columns } from '../../../ui/layout';
import { SearchField } from '../../../ui/SearchField';
import type { Option } from '../../../ui/Select';
import { useText, type MessageId } from '../../../ui/useText';

const AGES = ['0-5', '6-11', '12-17', '18-120'];

export type Narrowing = Partial<
  Record<'country' | 'confirmed' | 'contact' | 'age' | 'variant', string>
>;

export function filterOf({ country, confirmed, contact, age, variant }: Narrowing): RegisterFilter {
  const [ageFrom, ageTo] = age && AGES.includes(age) ? age.split('-').map(Number) : [];
  const geneticallyConfirmed = CONFIRMATIONS.find((known) => known === confirmed);
  return {
    country,
    geneticallyConfirmed,
    agreedToContact: contact ? contact === 'yes' : undefined,
    ageFrom,
    ageTo,
    variant,
  };
}

interface Props {
  chosen: Narrowing;
  onChange: (changes: Record<string, string>) => void;
  onSearch: (variant: string) => void;
}

export function RegisterFilters({ chosen, onChange, onSearch }: Props): ReactNode {
  const t = useText();
  const countries = useCountryOptions();
  const filter = (name: keyof Narrowing, label: MessageId, options: Option[]): ReactNode => (
    <Filter
      name={name}
      label={t(label)}
      all={t('registerAdmin.all')}
      value={chosen[name]}
      options={options}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  return (
    <Columns min={13}>
      <SearchField label={t('registerAdmin.byVariant')} onSearch={onSearch} />
      {filter('country', 'person.country', countries)}
      {filter(
        'age',
        'registerAdmin.age',
        AGES.map((value) => ({ value, label: value.replace('-120', '+').replace('-', '–') })),
      )}
      {filter(
        'confirmed',
        'person.confirmed',
        CONFIRMATIONS.map((value) => ({ value, label: t(`person.confirmed.${value}`) })),
      )}
      {filter(
        'contact',
        'person.contact',
        (['yes', 'no'] as const).map((value) => ({ value, label: t(`person.contact.${value}`) })),
      )}
    </Columns>
  );
}
