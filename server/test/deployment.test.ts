import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { satisfies, subset } from 'semver';
import { MINUTE } from '../src/platform/clock';
import { TIMEOUTS } from '../src/platform/http/listen';
import { packagePath } from '../src/platform/paths';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const range = JSON.parse(read('package.json')).engines.node;

function runAs(version, script, ...words) {
  const disguise = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const options = ['--import', `data:text/javascript,${disguise}`];
  const { status, stderr } = spawnSync(process.execPath, [
    ...options,
    packagePath(script),
    ...words,
  ]);
  return { status, stderr: String(stderr) };
}

describe('the range of Node', () => {
  test('suits every package that the site runs on', () => {
    const unsuited = Object.entries(JSON.parse(read('package-lock.json')).packages)
      .filter(([, { dev, engines }]) => !dev && engines?.node && !subset(range, engines.node))
      .map(([path]) => path);
    expect(unsuited).toEqual([]);
  });

  test.each([
    ...['18.20.0', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.13.0'],
    ...['23.11.0', '24.10.0', '24.11.0', '26.0.0'],
  ])('is read as npm reads it, for %s', (version) => {
    const { status } = runAs(version, 'server/bin/check-node.js');
    expect(status).toBe(satisfies(version, range) ? 0 : 1);
  });

  test.each(['server/bin/kcnv2-site.js', 'server/scripts/ensure.mjs'])(
    'is checked by %s, in the words of the README',
    (script) => {
      const { status, stderr } = runAs('22.11.0', script);
      const [, wanted] = /^kcnv2-site: This is Node 22\.11\.0\. Install (.*)\.\n$/.exec(stderr);
      expect(status).toBe(1);
      expect(read('README.md')).toContain(wanted);
    },
  );
});

test('an idle connection is kept for longer than Caddy keeps it', () => {
  expect(TIMEOUTS.keepAliveTimeout).toBeGreaterThan(2 * MINUTE);
});

test('the steps for systemd make every folder that a restore needs, before it', () => {
  const [steps] = read('docs/operating.md').split('systemctl enable');
  const made = /^install -d -o kcnv2 .* 700 (.*)$/m.exec(steps)[1].split(' ');
  expect(made).toEqual([/^DATA_DIR=(.*)$/m.exec(steps)[1], '/backups']);
});
