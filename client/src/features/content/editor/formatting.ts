/** A text, and what is selected in it. */
export interface Selection {
  text: string;
  from: number;
  to: number;
}

const LINE_MARK = /^(#{1,6}|[-*>]|\d+\.) /;

/** Puts `shown` in place of the selection, between two marks, and leaves it selected. */
export function wrap(
  { text, from, to }: Selection,
  open: string,
  shown: string,
  close = '',
): Selection {
  const start = text.slice(0, from) + open;
  return {
    text: start + shown + close + text.slice(to),
    from: start.length,
    to: start.length + shown.length,
  };
}

/** A double click takes the space after a word too, and a mark after a space is no mark. */
export function trimmed({ text, from, to }: Selection): Selection & { selected: string } {
  const whole = text.slice(from, to);
  const selected = whole.trim();
  const start = selected ? from + whole.indexOf(selected) : to;
  return { text, from: start, to: start + selected.length, selected };
}

/** A mark holds within one line, and goes after that of a list or a heading. */
function emboldenLines(lines: string): string {
  const parts = lines.split('\n').map((line) => {
    const text = line.trimStart();
    // A table's row is left whole.
    const kept = text.startsWith('|') ? text : (LINE_MARK.exec(text)?.[0] ?? '');
    const mark = line.slice(0, line.length - text.length) + kept;
    return { mark, words: line.slice(mark.length).trim() };
  });
  const isBold = parts.every(({ words }) => !words || /^\*\*.*\*\*$/.test(words));
  const marked = parts.map(({ mark, words }) => {
    const plain = words.replaceAll('**', '');
    return mark + (isBold || !plain ? plain : `**${plain}**`);
  });
  return marked.join('\n');
}

/** Pressed again, it takes the marks off. */
export function embolden(selection: Selection, sample: string): Selection {
  const { selected, ...inner } = trimmed(selection);
  if (selected.includes('\n') || LINE_MARK.test(selected))
    return wrap(inner, '', emboldenLines(selected));
  const { text, from, to } = inner;
  const isBold = text.slice(0, from).endsWith('**') && text.startsWith('**', to);
  return isBold
    ? wrap({ text, from: from - 2, to: to + 2 }, '', selected)
    : wrap(inner, '**', selected || sample, '**');
}

/** In place of the selection, as a paragraph of its own. */
export function block({ text, from, to }: Selection, open: string, shown = ''): Selection {
  const [before, after] = [text.slice(0, from).trimEnd(), text.slice(to).trimStart()];
  const rest = { text: before + after, from: before.length, to: before.length };
  return wrap(rest, (before && '\n\n') + open, shown, after && '\n\n');
}

/** Starts each line that the selection touches with a mark or, if they all have it, takes it off. */
export function markLines(
  selection: Selection,
  markOf: (line: number) => string,
  sample: string,
): Selection {
  const { text, ...inner } = trimmed(selection);
  const from = text.slice(0, inner.from).lastIndexOf('\n') + 1;
  const to = `${text}\n`.indexOf('\n', inner.to);
  const lines = text
    .slice(from, to)
    .split('\n')
    .filter((line) => line.trim());
  if (lines.length === 0) return block({ text, from, to }, markOf(0), sample);
  const isMarked = lines.every((line, at) => line.startsWith(markOf(at)));
  const marked = lines.map(
    (line, at) => (isMarked ? '' : markOf(at)) + line.replace(LINE_MARK, ''),
  );
  return block({ text, from, to }, '', marked.join('\n'));
}
