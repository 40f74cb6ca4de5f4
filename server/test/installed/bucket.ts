import { randomUUID } from 'node:crypto';
import { CreateBucketCommand, ListObjectsV2Command } from '@aws-sdk/client-s3';
import { readS3Config } from '../../src/platform/config/s3-config';
import { s3Client } from '../../src/platform/storage/s3';

/** A new bucket on the server that `.ci/with-s3` runs. */
export async function createBucket() {
  const settings = {
    S3_ENDPOINT: process.env.TEST_S3_ENDPOINT,
    S3_ACCESS_KEY_ID: process.env.TEST_S3_KEY,
    S3_SECRET_ACCESS_KEY: process.env.TEST_S3_SECRET,
    S3_BUCKET: randomUUID(),
    S3_PREFIX: 'site/',
  };
  const client = s3Client(readS3Config(settings));
  const Bucket = settings.S3_BUCKET;
  await client.send(new CreateBucketCommand({ Bucket }));

  async function keys() {
    const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket }));
    return Contents.map(({ Key }) => Key);
  }
  return { settings, client, keys };
}
