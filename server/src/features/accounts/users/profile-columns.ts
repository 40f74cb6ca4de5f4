import { readPhone } from '../../../shared/validation/phone';
import type { ProfileValues } from '../../../shared/validation/profile';

type ProfileColumns = Omit<ProfileValues, 'language' | 'childName' | 'yearOfBirth'>;

/** Picks a profile's own values out of validated input, with the phone number in its plain form. */
export function profileColumns(values: ProfileColumns): ProfileColumns {
  const { userType, title, forename, surname, organization } = values;
  const { country, city, phoneNumber, phoneCountryCode, receiveNewsletter } = values;
  const phone = phoneNumber ? readPhone(phoneNumber, phoneCountryCode, country) : undefined;
  return {
    ...{ userType, title, forename, surname, organization },
    ...{ country, city, receiveNewsletter },
    ...(phone ?? { phoneNumber, phoneCountryCode }),
  };
}
