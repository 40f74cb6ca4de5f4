import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { splitMessages } from './message-parts.js';

const INDEX = 'virtual:messages';

/** Makes `virtual:messages`, which has an `import()` for each part of each language. */
export function messagesPlugin(root) {
  const languages = readdirSync(join(root, 'locales')).map((file) => basename(file, '.json'));
  let parts;

  return {
    name: 'messages',
    buildStart() {
      parts = splitMessages(root, languages);
    },
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${INDEX}`) {
        // While code is being edited, what it names keeps changing, so every part is the whole.
        const from = (name) =>
          this.environment.mode === 'dev' ? `@locales/${name.slice(-2)}.json` : `${INDEX}/${name}`;
        const entries = parts.map(({ name }) => `'${name}': () => import('${from(name)}')`);
        return `export default { ${entries.join(', ')} };`;
      }
      const part = id.startsWith(`\0${INDEX}/`) && parts.find(({ name }) => name === basename(id));
      return part ? `export default ${JSON.stringify(part.messages)};` : null;
    },
  };
}
