import { createHash } from 'node:crypto';
import { LANGUAGES } from '../../../shared/languages';
import { textIn } from '../../../shared/translations';
import type { Wording } from '../entry.entity';

const isEmpty = (value: unknown): boolean => !value || (Array.isArray(value) && !value.length);

/** In one order, and without what is empty, so that a new optional field changes nothing. */
function canonical(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const filled = Object.entries(value).filter(([, inner]) => !isEmpty(inner));
  return Object.fromEntries(filled.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal where readers get the same. Sites store these, so the way to make one must not change. */
export function fingerprintOf(wording: Wording): string {
  const shown = [wording.facts, ...LANGUAGES.map((language) => textIn(wording, language))];
  return createHash('sha256').update(JSON.stringify(shown, canonical)).digest('hex').slice(0, 16);
}
