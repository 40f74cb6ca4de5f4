import { OperatorError } from './operator-error';

/** An S3-compatible store for uploads. */
export interface S3Config {
  endpoint: string;
  region: string;
  bucket: string;
  /** Put before every key, so that a bucket can be shared. */
  prefix: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** The bucket goes in the path rather than in the host name. */
  pathStyle: boolean;
}

const REQUIRED = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'];

/** Half a set is refused: uploads must not go quietly to a disk that other instances lack. */
export function readS3Config(environment: Readonly<NodeJS.ProcessEnv>): S3Config | undefined {
  const setting = (name: string): string => environment[name]?.trim() ?? '';
  const missing = REQUIRED.filter((name) => !setting(name));
  if (missing.length === REQUIRED.length) return undefined;
  if (missing.length > 0) throw new OperatorError(`To use S3, also set ${missing.join(', ')}.`);

  const endpoint = setting('S3_ENDPOINT');
  if (!/^https?:\/\//.test(endpoint) || !URL.canParse(endpoint)) {
    throw new OperatorError('S3_ENDPOINT must be like https://s3.example.org.');
  }
  const pathStyle = setting('S3_PATH_STYLE').toLowerCase() || 'true';
  if (!['true', 'false'].includes(pathStyle)) {
    throw new OperatorError('S3_PATH_STYLE must be true or false.');
  }
  return {
    endpoint,
    region: setting('S3_REGION') || 'us-east-1',
    bucket: setting('S3_BUCKET'),
    prefix: setting('S3_PREFIX'),
    accessKeyId: setting('S3_ACCESS_KEY_ID'),
    secretAccessKey: setting('S3_SECRET_ACCESS_KEY'),
    pathStyle: pathStyle === 'true',
  };
}
