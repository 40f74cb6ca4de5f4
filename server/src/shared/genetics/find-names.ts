import { Gene } from './reference/gene';
import type { GeneReference } from './reference/gene-reference';
import type { NameCheck } from './result';
import { groupMentions, type Zygosity } from './text/group';
import { findMentions } from './text/mentions';

/** About twenty pages of a report. */
export const MAX_TEXT_LENGTH = 50_000;

/** `input` is the variant's leading name as the text has it, with damaged characters restored. */
export interface FoundVariant extends NameCheck {
  /** What the text says; null if it does not. */
  zygosity: Zygosity | null;
}

export interface FoundNames {
  /** In the order of the text, each once. */
  variants: FoundVariant[];
  /** The text was over `MAX_TEXT_LENGTH` or held over a hundred names, and none of it was read. */
  tooLong: boolean;
}

/** Finds the variants that a pasted report or a question mentions, in linear time. */
export function findNames(text: string, reference: GeneReference): FoundNames {
  const scanned = text.length > MAX_TEXT_LENGTH ? null : findMentions(text, Gene.of(reference));
  if (!scanned) return { variants: [], tooLong: true };
  const groups = groupMentions(scanned, reference);
  return {
    variants: groups.map(({ check, zygosity }) => ({ ...check, zygosity })),
    tooLong: false,
  };
}
