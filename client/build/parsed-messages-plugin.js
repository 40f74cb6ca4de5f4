import { parse } from '@formatjs/icu-messageformat-parser';

const PARSER = '@formatjs/icu-messageformat-parser';
const STAND_IN = '\0plain-messages';

/** A message with nothing to fill in stays a string. */
function parsed(message) {
  const parts = parse(message);
  return parts.length === 1 && parts[0].value === message ? message : parts;
}

/** Parses the messages in the build, so that no phone has to download the parser. */
export const parsedMessagesPlugin = () => ({
  name: 'parsed-messages',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  resolveId: (source) => (source === PARSER ? STAND_IN : null),
  load: (id) =>
    id === STAND_IN
      ? `export * from '${PARSER}/no-parser.js'; export const parse = (value) => [{ type: 0, value }];`
      : null,
  transform(json, id) {
    if (!/\/locales\/\w+\/[\w-]+\.json$/.test(id)) return null;
    const messages = Object.entries(JSON.parse(json)).map(([key, message]) => [
      key,
      parsed(message),
    ]);
    return JSON.stringify(Object.fromEntries(messages));
  },
});
