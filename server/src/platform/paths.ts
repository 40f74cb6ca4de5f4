import { resolve } from 'node:path';

/** A path inside the installed package; the same from `src` and from `dist`. */
export function packagePath(...segments: string[]): string {
  return resolve(__dirname, '../../..', ...segments);
}
