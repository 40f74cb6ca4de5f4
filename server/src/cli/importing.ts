// What the commands that import a file have in common.
import { OperatorError } from '../platform/config/operator-error';
import { UnusableFile } from '../platform/unusable-file';

/** A file's text must not steer the terminal. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

export const blame =
  (path: string) =>
  (error: unknown): never => {
    throw error instanceof UnusableFile ? new OperatorError(`${path}: ${error.say('en')}`) : error;
  };

export function unreadParts(
  report: Record<'ignoredColumns' | 'skippedSheets', string[]>,
): string[] {
  const listed = (title: string, names: string[]): string[] =>
    names.length > 0 ? [`${title}: ${JSON.stringify(names)}`] : [];
  return [
    ...listed('Columns that were not used', report.ignoredColumns),
    ...listed('Sheets that were not read', report.skippedSheets),
  ];
}
