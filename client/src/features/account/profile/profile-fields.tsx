import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import { DEFAULT_PHONE_CODE } from '@shared/validation/phone';
import { TITLES, USER_TYPES, type UserType } from '@shared/validation/profile';
import { useField } from 'formik';
import type { ReactNode } from 'react';
import { SelectField, TextField } from '../../../lib/forms/fields';
import { Choice } from '../../../ui/Choice';
import { Columns } from '../../../ui/layout';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { CountryField } from './CountryField';

export const BLANK_PROFILE = { userType: 'PARENT', phoneCountryCode: DEFAULT_PHONE_CODE };

const ChoiceCard = styled(Choice)({
  padding: '14px 16px',
  fontWeight: 600,
  border: `2px solid ${color.border}`,
  borderRadius: 14,
  '&:has(:checked)': { borderColor: color.accent, background: color.raised },
});

export function UserTypeField(): ReactNode {
  const t = useText();
  const [{ value, ...field }] = useField<UserType>('userType');
  return (
    <Columns as="fieldset" min={11} sx={{ gap: 2 }}>
      <Box component="legend" sx={{ p: 0, mb: 1, fontWeight: 600 }}>
        {t('signup.who')}
      </Box>
      {USER_TYPES.map((type) => (
        <ChoiceCard key={type} type="radio" {...field} value={type} checked={type === value}>
          {t(`signup.as.${type}`)}
        </ChoiceCard>
      ))}
    </Columns>
  );
}

interface PersonFieldsProps {
  /** False for a parent who has deleted the record of the child in her profile. */
  needsChild?: boolean;
  /** Follows the child's fields. */
  aboutChild?: ReactNode;
}

export function PersonFields({ needsChild = true, aboutChild }: PersonFieldsProps): ReactNode {
  const t = useText();
  const [{ value: userType }] = useField<UserType>('userType');
  const titles = TITLES.map((value) => ({ value, label: t(`title.${value}`) }));
  return (
    <>
      <Box sx={{ width: { sm: 'calc(50% - 11px)' } }}>
        <SelectField name="title" label="field.title" required startsEmpty options={titles} />
      </Box>
      <Columns min={12}>
        <TextField
          name="forename"
          label="field.forename"
          required
          input={{ autoComplete: 'given-name' }}
        />
        <TextField
          name="surname"
          label="field.surname"
          required
          input={{ autoComplete: 'family-name' }}
        />
      </Columns>
      {userType === 'PARENT' && (
        <Columns min={12}>
          <TextField
            name="childName"
            label="field.childName"
            hint="field.childName.hint"
            required={needsChild}
            input={{ autoComplete: 'off' }}
          />
          <TextField
            name="yearOfBirth"
            label="field.yearOfBirth"
            hint="field.yearOfBirth.hint"
            required={needsChild}
            input={{ inputMode: 'numeric', autoComplete: 'off' }}
          />
        </Columns>
      )}
      {userType === 'PARENT' && aboutChild}
      {userType === 'SPECIALIST' && (
        <TextField
          name="organization"
          label="field.organization"
          required
          input={{ autoComplete: 'organization' }}
        />
      )}
      <Columns min={12}>
        <CountryField />
        <TextField
          name="city"
          label="field.city"
          required
          input={{ autoComplete: 'address-level2' }}
        />
      </Columns>
    </>
  );
}

export function PhoneFields(): ReactNode {
  return (
    <Columns min={12}>
      <TextField
        name="phoneCountryCode"
        label="field.phoneCountryCode"
        type="tel"
        input={{ autoComplete: 'tel-country-code' }}
      />
      <TextField
        name="phoneNumber"
        label="field.phoneNumber"
        type="tel"
        input={{ autoComplete: 'tel-national' }}
      />
    </Columns>
  );
}
