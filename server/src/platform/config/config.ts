import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { OperatorError } from './operator-error';
import { readS3Config, type S3Config } from './s3-config';

export type Environment = Readonly<Record<string, string | undefined>>;

/** An OpenAI-compatible server that words the assistant's replies. */
export interface ModelConfig {
  baseUrl: string;
  apiKey: string | undefined;
  model: string;
  /** Whom visitors are told their questions go to, if not the address's host. */
  provider: string | undefined;
  dailyTokens: number;
  /** The longest silence to wait through. */
  timeoutSeconds: number;
}

/** The bases of the outside sources, with no trailing slash. */
export interface SourcesConfig {
  clinVarUrl: string;
  europePmcUrl: string;
  clinicalTrialsUrl: string;
  ncbiApiKey: string | undefined;
  /** In milliseconds: the unit of every pause, and the longest request. Only tests lower them. */
  second: number;
  timeout: number;
}

const LOG_LEVELS = ['error', 'warn', 'info', 'debug'] as const;

/** The settings of docs/configuration.md. */
export interface Config {
  port: number;
  host: string;
  /** An origin with no trailing slash. */
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  s3: S3Config | undefined;
  smtpUrl: string | undefined;
  mailFrom: string;
  mailPerHour: number;
  trustedProxies: number;
  rateLimitScale: number;
  logLevel: (typeof LOG_LEVELS)[number];
  responseCacheBytes: number;
  assistantModel: ModelConfig | undefined;
  chatRetentionDays: number;
  sources: SourcesConfig;
  /** bcrypt's work factor. Not a setting: only tests lower it. */
  passwordCost: number;
}

export function readConfig(environment: Environment): Config {
  function read<Value>(
    name: string,
    expected: string,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    const text = environment[name]?.trim();
    if (!text) return undefined;
    const value = parse(text);
    // The value is not repeated, as it may hold a password.
    if (value === undefined) throw new OperatorError(`${name} must be ${expected}.`);
    return value;
  }

  const publicUrl = read('PUBLIC_URL', 'an address with no path, like https://example.org', origin);
  const mailDomain = publicUrl ? new URL(publicUrl).hostname : 'localhost';

  function readModel(): ModelConfig | undefined {
    const baseUrl = read(
      'ASSISTANT_BASE_URL',
      'like http://localhost:11434/v1',
      urlOf('http:', 'https:'),
    );
    if (!baseUrl) return undefined;
    return {
      baseUrl,
      apiKey: read('ASSISTANT_API_KEY', 'text', String),
      // A server that runs one model, as llama.cpp does, takes any name.
      model: read('ASSISTANT_MODEL', 'text', String) ?? 'default',
      provider: read('ASSISTANT_PROVIDER', 'text', String),
      dailyTokens:
        read('ASSISTANT_DAILY_TOKENS', 'a whole number up to 1000000000', wholeNumberUpTo(1e9)) ??
        500_000,
      timeoutSeconds:
        read('ASSISTANT_TIMEOUT_SECONDS', 'a whole number from 1 to 600', countUpTo(600)) ?? 30,
    };
  }

  const base = (name: string, usual: string): string =>
    (read(name, `like ${usual}`, urlOf('http:', 'https:')) ?? usual).replace(/\/+$/, '');

  return {
    port: read('PORT', 'a whole number from 0 to 65535', wholeNumberUpTo(65535)) ?? 4000,
    host: read('HOST', 'an IP address or a host name', hostName) ?? '127.0.0.1',
    publicUrl,
    dataDir: resolve(environment.DATA_DIR?.trim() || 'data'),
    databaseUrl: read(
      'DATABASE_URL',
      'like postgres://user:password@host:5432/database',
      urlOf('postgres:', 'postgresql:'),
    ),
    s3: readS3Config(environment),
    smtpUrl: read('SMTP_URL', 'like smtps://user:password@host:465', urlOf('smtp:', 'smtps:')),
    mailFrom: read('MAIL_FROM', 'an e-mail address', sender) ?? `no-reply@${mailDomain}`,
    mailPerHour: read('MAIL_PER_HOUR', 'a whole number from 1 to 36000', countUpTo(36_000)) ?? 1200,
    trustedProxies: read('TRUST_PROXY', 'the number of proxies, 0 to 9', wholeNumberUpTo(9)) ?? 0,
    rateLimitScale: read('RATE_LIMIT_SCALE', 'a number above 0', positiveNumber) ?? 1,
    logLevel:
      read('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, (text) =>
        LOG_LEVELS.find((level) => level === text),
      ) ?? 'info',
    responseCacheBytes:
      (read('RESPONSE_CACHE_MB', 'a whole number from 0 to 4096', wholeNumberUpTo(4096)) ?? 16) *
      2 ** 20,
    assistantModel: readModel(),
    chatRetentionDays:
      read('CHAT_RETENTION_DAYS', 'a whole number from 1 to 3650', countUpTo(3650)) ?? 90,
    sources: {
      clinVarUrl: base('CLINVAR_URL', 'https://eutils.ncbi.nlm.nih.gov/entrez/eutils'),
      europePmcUrl: base('EUROPE_PMC_URL', 'https://www.ebi.ac.uk/europepmc/webservices/rest'),
      clinicalTrialsUrl: base('CLINICAL_TRIALS_URL', 'https://clinicaltrials.gov/api/v2'),
      ncbiApiKey: read('NCBI_API_KEY', 'text', String),
      second: 1000,
      timeout: 20_000,
    },
    passwordCost: 12,
  };
}

/** A site on HTTPS is taken to hold real families, and is stricter than a trial. */
export function isPublicSite({ publicUrl }: Config): boolean {
  return publicUrl?.startsWith('https:') ?? false;
}

/**
 * The address to print and to put in mail. Never a request's own host: a stranger could choose
 * that, and have a reset link point at their site.
 */
export function siteUrl({ publicUrl, host, port }: Config): string {
  if (publicUrl) return publicUrl;
  // Browsers allow passkeys on `localhost`, but not on a bare IP address.
  if (['127.0.0.1', '0.0.0.0', '::'].includes(host)) return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

const wholeNumberUpTo =
  (max: number) =>
  (text: string): number | undefined =>
    /^\d+$/.test(text) && Number(text) <= max ? Number(text) : undefined;

const countUpTo =
  (max: number) =>
  (text: string): number | undefined =>
    wholeNumberUpTo(max)(text) || undefined;

const urlOf =
  (...protocols: string[]) =>
  (text: string): string | undefined =>
    URL.canParse(text) && protocols.some((protocol) => text.startsWith(`${protocol}//`))
      ? text
      : undefined;

function positiveNumber(text: string): number | undefined {
  const value = Number(text);
  return Number.isFinite(value) && value > 0 ? value : undefined;
}

function hostName(text: string): string | undefined {
  return isIPv6(text) || /^[\w.-]+$/.test(text) ? text : undefined;
}

function sender(text: string): string | undefined {
  return /^[^\r\n]*\S@\S[^\r\n]*$/.test(text) ? text : undefined;
}

function origin(text: string): string | undefined {
  if (!urlOf('http:', 'https:')(text)) return undefined;
  const url = new URL(text);
  return url.href === `${url.origin}/` ? url.origin : undefined;
}
