// Lets `npm start` and `npm test` work in a fresh clone and after a pull: runs the named steps
// whose inputs changed since they last succeeded. It runs before any package is installed.
// With `--done`, it only notes that they have been run.
import '../bin/check-node.js';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const STEPS = {
  installed: {
    inputs: ['package-lock.json'],
    stamp: 'node_modules/.installed-from',
    notice: 'Installing packages. This takes a minute or two, and is needed only once.',
    command: 'npm ci --include=dev --no-audit --no-fund --loglevel=error',
  },
  built: {
    inputs: ['package-lock.json', 'locales', 'server/src', 'client'],
    stamp: 'server/dist/.built-from',
    notice: 'Building the site.',
    command: 'npm run build',
  },
  peers: {
    inputs: ['server/bench/package-lock.json'],
    stamp: 'server/bench/node_modules/.installed-from',
    notice: 'Installing Lighthouse, and the servers that the benchmark compares with.',
    command: 'npm ci --prefix server/bench --no-audit --no-fund --loglevel=error',
  },
};

function filesIn(path) {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .filter((name) => name !== 'node_modules' && name !== 'dist')
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { done: { type: 'boolean' } },
});

for (const name of positionals) {
  const { inputs, stamp, notice, command } = STEPS[name];
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) continue;

  if (!values.done) {
    console.log(notice);
    const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
    if (status !== 0) process.exit(status ?? 1);
  }
  writeFileSync(stamp, wanted);
}
