import { readConfig, siteUrl } from './config';
import { OperatorError } from './operator-error';

test('no setting is required, and a blank one counts as unset', () => {
  expect(readConfig({ PORT: ' ', DATABASE_URL: '' })).toMatchObject({
    port: 4000,
    host: '127.0.0.1',
    databaseUrl: undefined,
    trustedProxies: 0,
    rateLimitScale: 1,
    assistantModel: undefined,
    chatRetentionDays: 90,
    passwordCost: 12,
  });
});

test.each([
  ['PORT', '65536'],
  ['PORT', '80.5'],
  ['HOST', 'http://localhost'],
  ['PUBLIC_URL', 'families.example'],
  ['PUBLIC_URL', 'https://families.example/site'],
  ['DATABASE_URL', 'mysql://site:hunter2@localhost/site'],
  ['SMTP_URL', 'mail.example:465'],
  ['MAIL_FROM', 'nobody'],
  ['MAIL_PER_HOUR', 'many'],
  ['TRUST_PROXY', 'true'],
  ['RATE_LIMIT_SCALE', '-2'],
  ['RATE_LIMIT_SCALE', 'Infinity'],
  ['LOG_LEVEL', 'verbose'],
  ['RESPONSE_CACHE_MB', 'off'],
  ['ASSISTANT_BASE_URL', 'models.example/v1'],
  ['CHAT_RETENTION_DAYS', '000'],
])('%s=%s is refused by name, without repeating the value', (name, value) => {
  const read = () => readConfig({ [name]: value });

  expect(read).toThrow(OperatorError);
  expect(read).toThrow(`${name} must be`);
  expect(read).not.toThrow(value);
});

test.each([
  [{}, 'http://localhost:4000'],
  [{ HOST: '0.0.0.0', PORT: '80' }, 'http://localhost:80'],
  [{ HOST: '::1' }, 'http://[::1]:4000'],
  [{ PUBLIC_URL: 'https://Families.example:443/' }, 'https://families.example'],
])('with %j the site is at %s', (environment, url) => {
  expect(siteUrl(readConfig(environment))).toBe(url);
});

test('half of the S3 settings is refused, rather than uploads going to the disk', () => {
  expect(readConfig({ S3_REGION: '' }).s3).toBeUndefined();
  expect(() => readConfig({ S3_BUCKET: 'uploads', S3_ACCESS_KEY_ID: 'key' })).toThrow(
    'also set S3_ENDPOINT, S3_SECRET_ACCESS_KEY',
  );
});
