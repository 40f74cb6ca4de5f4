import { Readable } from 'node:stream';
import {
  AbortMultipartUploadCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  HeadObjectCommand,
  ListMultipartUploadsCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { MINUTE, SECOND } from '../clock';
import { OperatorError, reasonOf } from '../config/operator-error';
import type { S3Config } from '../config/s3-config';
import type { Storage } from './storage';

/** Everything is spelled out, so that the SDK asks no other host for credentials or defaults. */
export function s3Client(config: S3Config): S3Client {
  const { endpoint, region, accessKeyId, secretAccessKey, pathStyle } = config;
  // Uncapped, as a paused video keeps its connection.
  const agent = { maxSockets: Infinity };
  return new S3Client({
    endpoint,
    region,
    credentials: { accessKeyId, secretAccessKey },
    defaultsMode: 'standard',
    forcePathStyle: pathStyle,
    // Many stores refuse the checksums that only Amazon's asks for.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 10 * SECOND,
      requestTimeout: MINUTE,
      throwOnRequestTimeout: true,
      httpAgent: agent,
      httpsAgent: agent,
    },
  });
}

const statusOf = (error: unknown): number | undefined =>
  error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;

/** An answer to HEAD has no body, so only its status tells what is wrong. */
const REFUSALS: Record<number, string> = {
  301: 'it is in another region, so check S3_ENDPOINT and S3_REGION',
  400: 'the request was refused, so check S3_REGION',
  403: 'access was denied, so check S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY',
  404: 'there is no such bucket',
};

export async function openS3Storage(config: S3Config): Promise<Storage> {
  const client = s3Client(config);
  const Bucket = config.bucket;
  const object = (key: string) => ({ Bucket, Key: config.prefix + key });

  await client.send(new HeadBucketCommand({ Bucket })).catch((error: unknown) => {
    const reason = REFUSALS[statusOf(error) ?? 0] ?? reasonOf(error);
    throw new OperatorError(`The bucket in S3_BUCKET cannot be used: ${reason}.`);
  });

  /** A crash during an upload leaves parts that no listing shows, and that are billed. */
  async function abortUnfinished(key: string): Promise<void> {
    const listing = new ListMultipartUploadsCommand({ Bucket, Prefix: object(key).Key });
    for (const { Key, UploadId } of (await client.send(listing)).Uploads ?? []) {
      await client.send(new AbortMultipartUploadCommand({ Bucket, Key, UploadId }));
    }
  }

  return {
    async write(key, content) {
      let size = 0;
      async function* counted(): AsyncIterable<Buffer> {
        for await (const chunk of content as AsyncIterable<Buffer>) {
          size += chunk.length;
          yield chunk;
        }
      }
      const params = { ...object(key), Body: Readable.from(counted()) };
      await new Upload({ client, params, queueSize: 2 }).done();
      return size;
    },

    async read(key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      const { Body } = await client.send(new GetObjectCommand({ ...object(key), Range }));
      return Body as Readable;
    },

    sizeOf: (key) =>
      client.send(new HeadObjectCommand(object(key))).then(
        ({ ContentLength }) => ContentLength ?? 0,
        (error: Error) => (statusOf(error) === 404 ? null : Promise.reject(error)),
      ),

    async remove(key) {
      await client.send(new DeleteObjectCommand(object(key)));
      await abortUnfinished(key).catch((error: unknown) => {
        // Not every store, or key, may list them.
        if (![403, 501].includes(statusOf(error) ?? 0)) throw error;
      });
    },
  };
}
