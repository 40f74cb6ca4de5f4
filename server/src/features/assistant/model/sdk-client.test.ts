import { nameOfLimit } from './sdk-client';

test.each([
  ['https://api.openai.com/v1', 'max_completion_tokens'],
  ['https://eu.api.openai.com/v1', 'max_completion_tokens'],
  ['https://api.openai.com.proxy.example/v1', 'max_tokens'],
  ['https://myapi.openai.com.example/v1', 'max_tokens'],
  ['http://localhost:11434/v1', 'max_tokens'],
])('%s is asked for %s', (baseUrl, name) => {
  expect(nameOfLimit(baseUrl)).toBe(name);
});
