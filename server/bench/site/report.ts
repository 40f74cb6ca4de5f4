export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const verdict = (isMet: boolean): string => (isMet ? 'met' : '**missed**');

/** In Markdown, for docs/performance.md. */
export function printTable(heading: string[], rows: string[][]): void {
  const widths = heading.map((title, at) =>
    Math.max(3, title.length, ...rows.map((row) => row[at]!.length)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`${[heading, rule, ...rows].map(line).join('\n')}\n`);
}
