import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { packagePath } from '../src/platform/paths';

const read = (language) =>
  JSON.parse(readFileSync(packagePath(`locales/${language}.json`), 'utf8'));
const english = read('en');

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

  test('has the keys of English, none of them empty', () => {
    expect(Object.keys(messages).filter((id) => messages[id].trim())).toEqual(Object.keys(english));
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

test('every message is named in the source, whole or by a template', () => {
  const source = ['client/src', 'server/src']
    .flatMap((folder) =>
      readdirSync(packagePath(folder), { recursive: true }).map((file) =>
        packagePath(folder, file),
      ),
    )
    .filter((file) => /(?<!\.test|\.generated)\.tsx?$/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const templates = [...source.matchAll(/`(\w+\.[\w.]*\$\{[^`]*)`/g)].map(([, template]) => {
    const parts = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/\W/g, '\\$&'));
    return new RegExp(`^${parts.join('[\\w.-]+')}$`);
  });
  // `${clause}.title` has no fixed start, so those are found by the clause.
  const isNamed = (id) =>
    [id, id.replace(/\.(title|body)$/, '')].some((name) =>
      new RegExp(`['"]${name}['"]`).test(source),
    ) || templates.some((template) => template.test(id));

  expect(Object.keys(english).filter((id) => !isNamed(id))).toEqual([]);
});
