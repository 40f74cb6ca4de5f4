// TypeScript cannot list a folder, so the client's types and imports come from this list.
import { readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { LANGUAGES } from '../src/shared/languages';
import { SERVER_ONLY } from '../src/shared/message-files';

const entries = readdirSync('locales/en')
  .map((name) => basename(name, '.json'))
  .filter((file) => !SERVER_ONLY.includes(file))
  .sort()
  .flatMap((file) => [
    `  '${file}': {`,
    ...LANGUAGES.map((code) => `    ${code}: () => import('@locales/${code}/${file}.json'),`),
    '  },',
  ]);

writeFileSync(
  'client/src/ui/messages.generated.ts',
  ['// Written by `npm run generate`.', 'export const MESSAGE_FILES = {', ...entries, '};\n'].join(
    '\n',
  ),
);
