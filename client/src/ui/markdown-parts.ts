import type { Part } from './Contents';

export const partAt = (line: number | undefined): string => `part-${line}`;

/** A document's headings, for its `Contents`. It must be shown with `headings="h2"`. */
export function partsOf(markdown: string, lang?: string): Part[] {
  return markdown.split('\n').flatMap((line, at) => {
    const title = /^#{1,4} +(.+)/.exec(line)?.[1]?.replace(/\]\(.*?\)|[*\\[]/g, '');
    return title ? { id: partAt(at + 1), title, lang } : [];
  });
}
