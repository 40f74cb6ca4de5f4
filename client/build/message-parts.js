// Divides the messages by the code that can show them, so that each part is downloaded with its code.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The part that a module comes with, when it is imported on demand. Others join their importer's. */
function partOf(file) {
  if (/ChatPanel\.tsx$/.test(file)) return 'chat';
  if (/pages.Admin\w*\.tsx$/.test(file)) return 'admin';
  if (/(pages.\w+|Connected)\.tsx$/.test(file)) return 'pages';
  return undefined;
}

const IMPORT = /^(?:import|export) (?!type )[^;]*?from '([^']+)'|\bimport\(\s*'([^']+)'/gm;
const QUOTED = /['"`](\w+\.[\w.-]+)['"`]/g;
const TEMPLATE = /`((?:[\w.-]|\$\{[^}]*\})+)`/g;

/**
 * Whether this source could name a message. An id must have the type `MessageId`, so it is written
 * whole or as a template. A template is taken to name everything that it could.
 */
export function namedIn(source) {
  const quoted = new Set([...source.matchAll(QUOTED)].map(([, id]) => id));
  const templates = [...source.matchAll(TEMPLATE)]
    .map(([, template]) => template.split(/\$\{[^}]*\}/))
    .filter((fixed) => fixed.some((text) => /\w\.|\.\w/.test(text)))
    .map((fixed) => new RegExp(`^${fixed.map((text) => text.replaceAll('.', '\\.')).join('.*')}$`));
  return (id) => quoted.has(id) || templates.some((template) => template.test(id));
}

/** The source of each part: all that is imported from its modules. */
function sourcesByPart(root) {
  function resolve(name, importer) {
    const path = name.startsWith('.')
      ? join(dirname(importer), name)
      : name.startsWith('@shared/') && join(root, 'server/src/shared', name.slice(8));
    return path && ['.ts', '.tsx', '/index.ts'].map((end) => path + end).find(existsSync);
  }

  const parts = { landing: new Map(), chat: new Map(), pages: new Map(), admin: new Map() };
  function visit(file, part) {
    if (!file || parts[part].has(file)) return;
    const source = readFileSync(file, 'utf8');
    parts[part].set(file, source);
    for (const [, always, onDemand] of source.matchAll(IMPORT)) {
      const imported = resolve(always ?? onDemand, file);
      visit(imported, (onDemand && imported && partOf(imported)) || part);
    }
  }
  for (const side of ['browser', 'server']) {
    visit(join(root, `client/src/entry-${side}.tsx`), 'landing');
  }
  return (part) => [...parts[part].values()].join('\n');
}

/** The messages of each part in each language, given the project's folder. */
export function splitMessages(root, languages) {
  const read = (language) => JSON.parse(readFileSync(join(root, `locales/${language}.json`)));
  const sourceOf = sourcesByPart(root);
  const [landing, chat, pages] = ['landing', 'chat', 'pages'].map(sourceOf).map(namedIn);
  const belongsTo = {
    landing,
    chat: (id) => chat(id) && !landing(id),
    pages: (id) => pages(id) && !landing(id),
    // All the rest, as the admin's screens also make ids from the names of stored fields.
    admin: (id) => !landing(id) && !pages(id),
  };

  return languages.flatMap((language) => {
    const all = Object.entries(read(language));
    return Object.entries(belongsTo).map(([part, belongs]) => ({
      name: `${part}-${language}`,
      messages: Object.fromEntries(all.filter(([id]) => belongs(id))),
    }));
  });
}
