import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { addResource, uploadFile } from '../../src/testing/factories';
import { SAMPLE_FILES } from '../../src/testing/sample-files';
import { SiteProcess } from '../../src/testing/site-process';
import { until } from '../../src/testing/until';
import { stopwatch } from './stopwatch';
import { Writers } from './writers';

const MEGABYTE = 2 ** 20;
const videoOf = (size) => Buffer.concat([SAMPLE_FILES.mp4], size);

function filesIn(dataDir) {
  const folder = join(dataDir, 'uploads');
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** A small disk in memory, seen only through the process that holds it. It needs no root. */
async function smallDisk(folder, megabytes) {
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo && read _`;
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, folder]);
  await Promise.race([once(holder.stdout, 'data'), once(holder, 'exit')]);
  assert.equal(holder.exitCode, null, 'This system does not let a user mount a tmpfs');
  return `/proc/${holder.pid}/root${folder}`;
}

export async function fillDisk(settings) {
  const DATA_DIR = await smallDisk(settings.DATA_DIR, 190);
  const site = await new SiteProcess({ ...settings, DATA_DIR }).start();
  const admin = await site.firstAdmin();
  const writers = new Writers(admin);
  await writers.publishFile();

  const tooLarge = videoOf(200 * MEGABYTE);
  const upload = () => assert.rejects(uploadFile(admin, 'film.mp4', tooLarge), /507.*DISK_FULL/);
  // With no rest between writes, the embedded database would leave the upload no time.
  await writers.during(upload, 300);

  await uploadFile(admin, 'short.mp4', videoOf(10 * MEGABYTE));
  assert.deepEqual(
    filesIn(DATA_DIR).filter((name) => name.endsWith('.partial')),
    [],
  );
  return `The admin was told that there is no room, the partial file was removed, and a smaller one then fitted. ${await writers.checkNothingLost()}`;
}

export async function fillDiskFromOutside(settings) {
  const DATA_DIR = await smallDisk(settings.DATA_DIR, 240);
  const site = await new SiteProcess({ ...settings, DATA_DIR }).start();
  const writers = new Writers(await site.firstAdmin());
  await writers.publishFile();
  const filler = join(DATA_DIR, 'filler');

  await writers.during(async () => {
    await pause(1000);
    assert.throws(() => writeFileSync(filler, Buffer.alloc(240 * MEGABYTE)), /ENOSPC/);
    await until(() => site.output.stderr.includes('No space left on device'));
    await pause(3000);
  });

  rmSync(filler);
  // It depends on whether the database needed a new file for its log just then.
  const hasExited = site.child.exitCode !== null;
  if (hasExited) await site.start();
  await writers.sendMessage();
  const outcome = hasExited
    ? 'The site exited with the reason, and started again'
    : 'Writes were refused, and resumed';
  return `${outcome} once there was room. ${await writers.checkNothingLost()}`;
}

/** Returns once the site is storing the first half of a file. */
async function beginUpload(site, admin) {
  const form = new FormData();
  form.append('file', new Blob([videoOf(4 * MEGABYTE)]), 'film.mp4');
  const encoded = new Response(form);
  const body = Buffer.from(await encoded.arrayBuffer());
  const headers = { ...admin.allHeaders(), ...Object.fromEntries(encoded.headers) };
  const sending = request(`${site.url}/api/uploads`, { method: 'POST', headers });
  sending.on('error', () => {}).write(body.subarray(0, 2 * MEGABYTE));
  await until(() => filesIn(site.settings.DATA_DIR).length > 0);
  return { sending, rest: body.subarray(2 * MEGABYTE) };
}

export async function dropDuringUpload(settings) {
  const site = await new SiteProcess(settings).start();
  const admin = await site.firstAdmin();
  const { sending } = await beginUpload(site, admin);

  sending.socket.resetAndDestroy();

  const elapsed = stopwatch();
  await until(() => filesIn(settings.DATA_DIR).length === 0);
  const waited = elapsed();
  await addResource(admin, { uploadId: await uploadFile(admin) });
  return `The partial file was gone in ${waited}, and the next upload worked.`;
}

export async function stopDuringUpload(settings) {
  const site = await new SiteProcess(settings).start();
  const admin = await site.firstAdmin();
  const { sending, rest } = await beginUpload(site, admin);

  const ended = site.stop('SIGTERM');
  await pause(2000);
  await assert.rejects(admin.fetch('/healthz'));
  const [response] = await once(sending.end(rest), 'response');
  response.resume();

  const elapsed = stopwatch();
  assert.deepEqual([response.statusCode, (await ended).code], [201, 0]);
  return `New connections were refused, the upload finished 2 s later, and the site exited with 0 after ${elapsed()} more.`;
}
