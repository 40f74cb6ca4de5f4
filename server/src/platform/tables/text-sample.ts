import type { TextSample } from '../../shared/text-sample';

const LINES = 5;
const BEFORE = 60;
const AFTER = 100;

/**
 * For a preview: the first lines that a wrong guess of the encoding would garble. Text that is all
 * ASCII has none.
 */
export function sampleOf(text: string): TextSample {
  const sample: TextSample = [];
  const beyondAscii = /\P{ASCII}/gu;
  let [line, start] = [1, 0];
  while (sample.length < LINES && beyondAscii.test(text)) {
    const at = beyondAscii.lastIndex - 1;
    let end = text.indexOf('\n', start);
    for (; end >= 0 && end < at; end = text.indexOf('\n', start))
      [line, start] = [line + 1, end + 1];
    if (end < 0) end = text.length;
    const [from, to] = [Math.max(start, at - BEFORE), Math.min(end, at + AFTER)];
    sample.push({
      line,
      text: `${from > start ? '…' : ''}${text.slice(from, to)}${to < end ? '…' : ''}`,
    });
    beyondAscii.lastIndex = end;
  }
  return sample;
}
