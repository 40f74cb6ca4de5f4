import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { addVariant, succeed } from '../../src/testing/factories';
import { listenTo, SiteProcess } from '../../src/testing/site-process';
import { until } from '../../src/testing/until';
import { stopwatch } from './stopwatch';
import { Writers } from './writers';

const KILLS = 20;

const pgCtl = (words) => promisify(execFile)('bash', ['-c', `${process.env.TEST_PG_CTL} ${words}`]);

export async function killUnderWrites(settings) {
  const site = await new SiteProcess(settings).start();
  const writers = new Writers(await site.firstAdmin());
  for (let kills = 0; kills < KILLS; kills++) {
    const before = writers.files.length;
    await writers.during(async () => {
      await until(() => writers.files.length > before);
      await pause(Math.random() * 1000);
      await site.stop('SIGKILL');
    });
    await site.start();
  }
  return `Started again after each of ${KILLS} kills. ${await writers.checkNothingLost()}`;
}

export async function restartPostgres(settings, mode) {
  const site = await new SiteProcess(settings).start();
  const admin = await site.firstAdmin();
  const writers = new Writers(admin);
  const id = await addVariant(admin, { cdnaChange: 'c.101del' });
  let patients = 0;
  const edit = () =>
    succeed(admin, 'geneVariantUpdate', { id, input: { numberOfPatients: ++patients } });
  const variants = await listenTo(site.visitor(), 'geneVariantChanged', edit);
  const inbox = await listenTo(admin, 'contactMessageChanged', () => writers.sendMessage());
  const statusOf = async (path) => (await site.visitor().fetch(path)).status;

  const recovery = await writers.during(async () => {
    await pause(1500);
    await pgCtl(`stop --mode=${mode}`);
    await pause(3000);
    const statuses = [await statusOf('/healthz'), await statusOf('/readyz')];
    variants.length = inbox.length = 0;
    const before = writers.messages.length;
    await pgCtl('start');
    assert.deepEqual(statuses, [200, 503]);

    const elapsed = stopwatch();
    await until(() => writers.messages.length > before);
    const writing = elapsed();
    // With no id, it tells a client to read everything again.
    await until(() => variants.includes(null));
    const listening = elapsed();
    await edit();
    await until(() => variants.includes(id) && inbox.some(Boolean));
    return `Writes resumed ${writing} after it was back, and live updates on the same sockets after ${listening}.`;
  });
  return `The site stayed up, with /readyz at 503. ${recovery} ${await writers.checkNothingLost()}`;
}
