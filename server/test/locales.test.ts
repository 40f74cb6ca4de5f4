import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { readMessages } from '../src/platform/messages';
import { packagePath } from '../src/platform/paths';

const read = (language) => Object.fromEntries(readMessages(language));
const english = read('en');

/** The ids that have a text, in each file of a language. */
const idsByFile = (language) =>
  readdirSync(packagePath('locales', language)).map((file) => {
    const messages = JSON.parse(readFileSync(packagePath('locales', language, file), 'utf8'));
    return [file, Object.keys(messages).filter((id) => messages[id].trim())];
  });

test('no id is in two files', () => {
  const ids = readMessages('en').map(([id]) => id);
  expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
});

function elementsOf(elements) {
  return elements.flatMap((element) => [
    element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => elementsOf(value)),
    ...elementsOf(element.children ?? []),
  ]);
}

const LITERAL = 0;
const PLURAL = 6;
const parse = (message) => elementsOf(new IntlMessageFormat(message).getAst());
const placeholdersOf = (message) =>
  [
    ...new Set(parse(message).flatMap(({ type, value }) => (type !== LITERAL && value) || [])),
  ].sort();

describe.each(['ru', 'pt'])('%s', (language) => {
  const messages = read(language);

  test('has the keys of English in the same files, none of them empty', () => {
    expect(idsByFile(language)).toEqual(idsByFile('en'));
  });

  test('has the same placeholders', () => {
    const differing = Object.keys(english).filter(
      (id) => String(placeholdersOf(messages[id])) !== String(placeholdersOf(english[id])),
    );
    expect(differing).toEqual([]);
  });

  test('has a form for 1 in every plural', () => {
    const lacking = Object.keys(messages).filter((id) =>
      parse(messages[id]).some(
        ({ type, options }) => type === PLURAL && !options.one && !options['=1'],
      ),
    );
    expect(lacking).toEqual([]);
  });
});

describe('the glossary', () => {
  const page = readFileSync(packagePath('docs/translating.md'), 'utf8');
  const rejected = [...page.matchAll(/~~(.+?)~~/g)].map(([, start]) => start);

  /** The assistant's phrasings and keywords are how people ask, so they may use any word. */
  const shownIn = (json) =>
    JSON.stringify(JSON.parse(json), (key, value) =>
      ['phrasings', 'keywords'].includes(key) ? undefined : value,
    ).replaceAll('\\n', ' ');

  const files = ['locales', 'server/starter'].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true })
      .filter((file) => /\.(json|\w\w\.md)$/.test(file))
      .map((file) => `${folder}/${file}`),
  );

  test('rejects words that no text uses', () => {
    const anyRejected = new RegExp(`(?<!\\p{L})(${rejected.join('|')})`, 'giu');
    const found = files.flatMap((file) => {
      const content = readFileSync(packagePath(file), 'utf8');
      const text = file.endsWith('.json') ? shownIn(content) : content;
      return (text.match(anyRejected) ?? []).map((word) => `${file}: ${word}`);
    });

    expect(rejected).not.toEqual([]);
    expect(found).toEqual([]);
  });
});
