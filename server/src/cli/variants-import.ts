import { basename } from 'node:path';
import { readImportFile, UnusableFile } from '../features/variants';
import type { Config } from '../platform/config/config';
import { OperatorError } from '../platform/config/operator-error';
import { IMPORT_LIMIT_MB } from '../shared/validation/gene-variant';
import { countActions, type ImportReport } from '../shared/variant-import';
import { readNamedFile } from './read-file';
import { withApp } from './with-app';

function asJson({ rows }: ImportReport): string {
  const fields = [
    'line',
    'action',
    'cdnaChange',
    'pathogenicity',
    'alleleFrequency',
    'numberOfPatients',
    'message',
  ];
  return JSON.stringify({ rows }, ['rows', ...fields]);
}

function asText({ rows, applied }: ImportReport): string {
  const lines = rows.flatMap(({ line, action, cdnaChange, message, changes }) => [
    `line ${line}: ${action} ${cdnaChange ?? ''}  ${message}`,
    ...changes.map(
      ({ field, before, after }) => `    ${field}: ${before ?? '-'} -> ${after ?? '-'}`,
    ),
  ]);
  const counts = Object.entries(countActions(rows)).map(([action, count]) => `${action} ${count}`);
  const outcome = applied ? 'Imported' : 'Dry run, nothing was saved';
  // A file's text must not steer the terminal.
  return [...lines, `${outcome}: ${counts.join(', ')}.`]
    .map((line) => line.replace(/\p{Cc}/gu, ' '))
    .join('\n');
}

function showProgress(done: number, total: number): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\rChecked ${done} of ${total} rows${done === total ? '\n' : ''}`);
}

export async function variantsImport(
  config: Config,
  path: string,
  options: { 'dry-run'?: boolean; json?: boolean },
): Promise<void> {
  // Read first, so that a bad file is refused before the seconds that a new database takes.
  const file = await readImportFile(await readNamedFile(path, IMPORT_LIMIT_MB)).catch((error) => {
    throw error instanceof UnusableFile ? new OperatorError(`${path}: ${error.say('en')}`) : error;
  });
  const report = await withApp(config, async (app) => {
    // Before the file, as at the first start: loaded later, it would add the same variants again.
    await app.loadStarterContent();
    return app.variants.imports.run(app.db, file, {
      language: 'en',
      author: { origin: 'COMMAND', authorId: null, fileName: basename(path) },
      apply: !options['dry-run'],
      onProgress: showProgress,
    });
  });
  if (report.ignoredColumns.length > 0) {
    console.error(`Columns that were not used: ${JSON.stringify(report.ignoredColumns)}`);
  }
  console.log(options.json ? asJson(report) : asText(report));
}
