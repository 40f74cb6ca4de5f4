import { basename } from 'node:path';
import { readImportFile } from '../features/variants';
import type { Config } from '../platform/config/config';
import { IMPORT_LIMIT_MB } from '../shared/validation/gene-variant';
import { countActions, type ImportReport } from '../shared/variant-import';
import { blame, printable, unreadParts } from './importing';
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
  return [...lines, `${outcome}: ${counts.join(', ')}.`].map(printable).join('\n');
}

const noticesOf = (report: ImportReport): string[] => [
  ...unreadParts(report),
  ...report.sample.map(({ line, text }) => `Line ${line} was read as: ${text}`),
];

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
  const file = await readImportFile(await readNamedFile(path, IMPORT_LIMIT_MB)).catch(blame(path));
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
  for (const notice of noticesOf(report)) console.error(printable(notice));
  console.log(options.json ? asJson(report) : asText(report));
}
