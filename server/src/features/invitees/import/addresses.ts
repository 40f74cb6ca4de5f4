import { editDistance } from '../../../platform/language';
import { emailSchema } from '../../../shared/validation/credentials';
import { cleanText } from '../../../shared/validation/fields';

export type Addresses =
  | { addresses: string[]; problem?: undefined }
  | { problem: 'badAddress' | 'mistypedDomain'; values: Record<string, string> };

const COMMON_DOMAINS = [
  'gmail.com',
  'hotmail.com',
  'outlook.com',
  'yahoo.com',
  'icloud.com',
  'yandex.ru',
];
/** Real ones that are a letter away from those. */
const LOOKALIKES = ['mail.com', 'email.com', 'ymail.com', 'yandex.ua', 'yandex.eu'];
const BETWEEN = /\s*(?::::|[;,\n|]|\s\/\s|\s(?:and|or|и|или|e|ou)\s)\s*|(?<=@\S+)\s+(?=\S+@)/i;
const LONGEST = 1000;

/** Mail to a mistyped domain may reach a stranger, and its link would make him a member. */
function domainMeantBy(address: string): string | undefined {
  const domain = address.split('@')[1]!;
  if ([...COMMON_DOMAINS, ...LOOKALIKES].includes(domain)) return undefined;
  return COMMON_DOMAINS.find((common) => editDistance(domain, common, 1) === 1);
}

/** All of a cell must be understood: of `ana silva@example.org`, the last part is somebody else. */
export function addressesIn(cell: string): Addresses {
  const typed = cleanText(cell).slice(0, LONGEST);
  const parts = typed
    .replace(/(?:"[^"]*"|[^<>;,@\n])*<([^<>]+)>/g, '$1')
    // These say whose it is. Any other note may say not to write.
    .replace(
      /\((?:mother|father|mum|mom|dad|work|home|мама|папа|рабочий|mãe|mae|pai|trabalho)\)|mailto:/gi,
      '',
    )
    .split(BETWEEN)
    .map((email) => ({ email: email.trim().replace(/\.$/, '') }))
    .filter(({ email }) => email !== '');
  if (
    typed !== '' &&
    (parts.length === 0 || !parts.every((part) => emailSchema.isValidSync(part)))
  ) {
    return { problem: 'badAddress', values: { typed: typed.slice(0, 100) } };
  }
  const addresses = [...new Set(parts.map((part) => emailSchema.validateSync(part).email))];
  const domain = addresses[0] && domainMeantBy(addresses[0]);
  return domain ? { problem: 'mistypedDomain', values: { typed, domain } } : { addresses };
}
