import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Every message of a language, for a test to compare with. The app loads its own, as in a browser. */
function allIn(language) {
  const folder = join(__dirname, '../../../locales', language);
  const read = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  return Object.assign({}, ...readdirSync(folder).map(read));
}

export const [en, ru, pt] = ['en', 'ru', 'pt'].map(allIn);
