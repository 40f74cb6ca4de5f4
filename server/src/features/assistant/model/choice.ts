import { array, object, string } from 'yup';
import { WARNINGS, type Warning } from '../../../shared/chat';
import type { FoundAnswer } from '../answering';

export interface Choice {
  /** Absent if it gave only a warning. */
  entries: FoundAnswer[] | undefined;
  warning: Warning | undefined;
}

const MOST_CHOSEN = 3;

const choiceSchema = object({
  entries: array(string().nullable()).nullable(),
  warning: string().nullable(),
});

/** Null if the reply is not what was asked for. Models like to wrap JSON in words or a code block. */
export function readChoice(reply: string, offered: FoundAnswer[]): Choice | null {
  try {
    const json = reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1);
    const { entries, warning } = choiceSchema.validateSync(JSON.parse(json));
    return {
      entries: entries
        ?.flatMap((slug) => offered.find((entry) => entry.slug === slug) ?? [])
        .slice(0, MOST_CHOSEN),
      // An emergency under a name of its own is still one.
      warning: /^(null|none)?$/i.test(warning ?? '')
        ? undefined
        : (WARNINGS.find((known) => known === warning) ?? 'other_emergency'),
    };
  } catch {
    return null;
  }
}
