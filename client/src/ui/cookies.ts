import type { Preference } from '@shared/pages';

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** In a cookie, so that the server paints the next page with it before any script runs. */
export function savePreference(name: Preference, value: string): void {
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=lax`;
}
