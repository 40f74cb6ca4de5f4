// `npm run test:e2e`: starts the built site on an empty data folder, and runs Cypress against it.
// Further arguments go to `cypress run`; with `--open`, Cypress's own window opens instead.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { tsImport } from 'tsx/esm/api';

async function cypress(args, env = {}) {
  const command = ['node_modules/cypress/bin/cypress', ...args];
  const child = spawn(process.execPath, command, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  const [code] = await once(child, 'exit');
  return code ?? 1;
}

async function setupLinkOf(site) {
  for await (const line of createInterface({ input: site.stdout })) {
    if (line.includes('/setup#token=')) return line;
  }
  throw new Error('The site did not start');
}

// `npm ci` skips this large download. It does nothing when the program is already there.
if (!process.env.CYPRESS_RUN_BINARY && (await cypress(['install'])) !== 0) process.exit(1);

const standIn = await tsImport('../server/src/testing/sources.ts', import.meta.url);
const sources = await new standIn.StandInSources().start();
sources.variants = [
  standIn.clinVarSummary(1, 'c.1201_1205del'),
  standIn.clinVarSummary(2, 'c.1301_1305del'),
  standIn.clinVarSummary(3, 'c.1401_1406del', 'Uncertain significance'),
];
sources.papers = [1, 2, 3].map((id) => standIn.pmcResult(id));
sources.studies = [standIn.registeredStudy('NCT00000001')];

const dataDir = mkdtempSync(join(tmpdir(), 'kcnv2-e2e-'));
const site = spawn(process.execPath, ['server/bin/kcnv2-site.js', 'serve'], {
  stdio: ['ignore', 'pipe', 'inherit'],
  // Nothing of the shell's own settings, so that no test can reach a real database, mailbox or source.
  env: {
    PORT: '0',
    DATA_DIR: dataDir,
    RATE_LIMIT_SCALE: '1000',
    LOG_LEVEL: 'warn',
    ...sources.settings,
  },
});
const stopped = once(site, 'exit');

try {
  const setupLink = await setupLinkOf(site);
  const args = process.argv.slice(2);
  const mode = args.includes('--open') ? ['open', '--e2e'] : ['run', ...args];
  process.exitCode = await cypress([...mode, '--config-file', 'cypress/cypress.config.mjs'], {
    CYPRESS_BASE_URL: new URL(setupLink).origin,
    CYPRESS_setupLink: setupLink,
    CYPRESS_dataDir: dataDir,
    // Drawing the list of commands, which nobody watches, is much of a run's work.
    ...(mode[0] === 'run' && { CYPRESS_NO_COMMAND_LOG: '1' }),
  });
} finally {
  site.kill();
  sources.stop();
  await stopped;
  rmSync(dataDir, { recursive: true });
}
