// npm runs `prepare` both after installing a checkout's packages and before making a package of
// it, which is what `npm pack` and an install from a git URL do. Only the second needs a build.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { env } = process;
const isHere = (path) => existsSync(path) && realpathSync(path) === realpathSync('.');

function ensure(...words) {
  // `npm install --global` and `--omit=dev` must not reach the install that the build needs.
  const local = { npm_config_global: 'false', npm_config_location: 'project' };
  const { status } = spawnSync(process.execPath, ['server/scripts/ensure.mjs', ...words], {
    env: { ...env, ...local, npm_config_install_links: 'false', npm_config_dry_run: 'false' },
    // The last line of `npm pack`, and all of `npm pack --json`, are read by programs.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}

const isGlobal = env.npm_config_global === 'true';
const isInstalling = !['pack', 'publish'].includes(env.npm_command);

if (isGlobal && env._PACOTE_NO_PREPARE_) {
  // To prepare a git URL, npm runs `npm install` in a temporary clone. That inherits `--global`,
  // and overwrites the very folder into which the dependencies are being unpacked.
  console.error('npm cannot install this globally from git. Run `npm pack GIT_URL`, and install');
  console.error('the file that it makes with `npm install --global FILE`; or leave out --global.');
  process.exitCode = 1;
} else if (isGlobal || !isInstalling || !isHere(env.npm_config_local_prefix)) {
  ensure('installed', 'built');
} else if (!env.npm_config_dry_run && !env.npm_config_package_lock_only) {
  // Spares `npm start` a second install, unless the build's own tools were left out.
  if (existsSync('node_modules/lerna')) ensure('--done', 'installed');
}
