import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { CreateMultipartUploadCommand, ListMultipartUploadsCommand } from '@aws-sdk/client-s3';
import { readS3Config } from '../../src/platform/config/s3-config';
import { openS3Storage } from '../../src/platform/storage/s3';
import { createBucket } from './bucket';

let bucket;
let storage;
const open = (changes = {}) => openS3Storage(readS3Config({ ...bucket.settings, ...changes }));
beforeAll(async () => {
  bucket = await createBucket();
  storage = await open();
});

async function unfinished() {
  const listing = new ListMultipartUploadsCommand({ Bucket: bucket.settings.S3_BUCKET });
  return (await bucket.client.send(listing)).Uploads ?? [];
}

test.each([0, 600, 11_000_000])('a file of %i bytes is stored, read and removed', async (size) => {
  const content = randomBytes(size);

  expect(await storage.write('file', Readable.from([content]))).toBe(size);

  expect(await bucket.keys()).toEqual(['site/file']);
  expect(await storage.sizeOf('file')).toBe(size);
  expect((await buffer(await storage.read('file'))).equals(content)).toBe(true);
  await storage.remove('file');
  expect(await storage.sizeOf('file')).toBeNull();
  await expect(storage.read('file')).rejects.toThrow();
});

test('an upload that breaks off passes its error on, and leaves nothing', async () => {
  const failure = new Error('The connection dropped');
  async function* content() {
    yield randomBytes(11_000_000);
    throw failure;
  }

  await expect(storage.write('broken', Readable.from(content()))).rejects.toBe(failure);

  expect([await storage.sizeOf('broken'), await unfinished()]).toEqual([null, []]);
});

test('the parts that a crash leaves are removed with their file', async () => {
  const object = { Bucket: bucket.settings.S3_BUCKET, Key: 'site/crashed' };
  await bucket.client.send(new CreateMultipartUploadCommand(object));
  expect(await unfinished()).toHaveLength(1);

  await storage.remove('crashed');

  expect(await unfinished()).toEqual([]);
});

test('a wrong setting is named at the start', async () => {
  await expect(open({ S3_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow('S3_SECRET_ACCESS_KEY');
  await expect(open({ S3_BUCKET: 'another' })).rejects.toThrow('no such bucket');
});
