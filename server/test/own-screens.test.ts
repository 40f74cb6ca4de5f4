import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addTypenameToDocument } from '@apollo/client/utilities';
import { buildSchema, parse, print, separateOperations, validate } from 'graphql';
import { limitRules, MAX_TOKENS } from '../src/platform/graphql/limits';

const read = (...path) => readFileSync(join(__dirname, '../..', ...path), 'utf8');

test('no operation of our own screens passes a limit, as the browser sends it', () => {
  const schema = buildSchema(read('schema.graphql'));
  const sources = readdirSync(join(__dirname, '../../client/src'), { recursive: true })
    .filter((file) => file.endsWith('.graphql'))
    .map((file) => read('client/src', file));
  const operations = Object.entries(separateOperations(parse(sources.join('\n'))));

  const refusals = operations.flatMap(([name, document]) => {
    const sent = parse(print(addTypenameToDocument(document)), { maxTokens: MAX_TOKENS });
    return validate(schema, sent, limitRules).map(({ message }) => `${name}: ${message}`);
  });

  expect(operations.length).toBeGreaterThan(100);
  expect(refusals).toEqual([]);
});
