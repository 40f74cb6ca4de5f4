import Button from '@mui/material/Button';
import { useField } from 'formik';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { SelectField } from '../../../lib/forms/fields';
import { useCountryOptions } from '../../../lib/useCountryOptions';
import { useText } from '../../../ui/useText';

/** A list for each country. One that is left unset is dropped on saving. */
export function CountriesField(): ReactNode {
  const t = useText();
  const options = useCountryOptions();
  const [{ value: countries }, , { setValue }] = useField<string[]>('countries');
  return (
    <>
      {countries.map((_code, index) => (
        <SelectField
          key={index}
          name={`countries[${index}]`}
          label="person.country"
          startsEmpty
          options={options}
        />
      ))}
      <div>
        <Button onClick={() => void setValue([...countries, ''])} data-testid="add-country">
          <Plus />
          {t('studies.addCountry')}
        </Button>
      </div>
    </>
  );
}
