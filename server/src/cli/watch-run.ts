import { messageOf } from '../features/watch';
import type { Config } from '../platform/config/config';
import { OperatorError } from '../platform/config/operator-error';
import { WATCH_SOURCES } from '../shared/watch';
import { printable } from './importing';
import { withApp } from './with-app';

export async function watchRun(config: Config, options: { json?: boolean }): Promise<void> {
  const outcomes = await withApp(config, async (app) => {
    // Or a new data folder would be offered the variants and papers that it is about to get.
    await app.loadStarterContent();
    return app.watch.checks.check(app.db, WATCH_SOURCES, new AbortController().signal);
  });
  const sources = outcomes.map(({ name, hasFailed, seen, proposed, remarks }) => ({
    name: name.toLowerCase(),
    status: hasFailed ? 'failed' : 'ok',
    seen,
    proposed,
    message: messageOf(remarks, 'en'),
  }));
  const lines = sources.map(({ name, status, message }) =>
    printable(`${name}: ${status}. ${message}`),
  );
  console.log(options.json ? JSON.stringify({ sources }) : lines.join('\n'));

  const failed = sources.filter(({ status }) => status === 'failed').map(({ name }) => name);
  if (failed.length > 0) throw new OperatorError(`Could not check ${failed.join(', ')}.`);
}
