import { PREFERENCE_SECONDS, type Preference } from '@shared/pages';

/** In a cookie, so that the server paints the next page with it before any script runs. */
export function savePreference(name: Preference, value: string): void {
  document.cookie = `${name}=${value}; path=/; max-age=${PREFERENCE_SECONDS}; samesite=lax`;
}
