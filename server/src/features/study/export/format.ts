import { stringify } from 'csv-stringify/sync';
import type { Participant } from './participants';

export type ExportFile =
  { name: string; input: string } | { name: string; input: AsyncIterable<Uint8Array> };

export interface Format {
  /** For the README, after what all formats say. */
  howToUse: string;
  /** Each call of `people` reads them from the start. */
  files(
    people: () => AsyncIterable<Participant>,
    madeAt: Date,
  ): Iterable<ExportFile> | AsyncIterable<ExportFile>;
}

/** Not `writeCsv`: no cell here was typed by anyone, and its guard would turn -0.10 into text. */
export const csv = (rows: string[][]): string => stringify(rows, { record_delimiter: '\r\n' });

/** In bytes: the archive would take an empty string, of someone with no rows, for the file's end. */
export async function* table(
  heading: string[],
  people: AsyncIterable<Participant>,
  rowsOf: (person: Participant) => string[][],
): AsyncIterable<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode(csv([heading]));
  for await (const person of people) yield encoder.encode(csv(rowsOf(person)));
}
