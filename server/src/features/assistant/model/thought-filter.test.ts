import fc from 'fast-check';
import { ThoughtFilter } from './thought-filter';

const SEEDED = { seed: 20261230, numRuns: 1000 };

/** Full of things that look like the start of a tag, and are none. */
const words = fc
  .array(
    fc.constantFrom(
      'Да',
      ' ',
      '\n',
      '<',
      '</',
      '<thi',
      '</think ',
      '<b>',
      '[',
      '[/th',
      'think',
      '👁',
    ),
  )
  .map((parts) => parts.join(''));
const thought = fc
  .tuple(fc.constantFrom('<think>', '<THINK>', '<thinking>', '<thought>', '[THINK]'), words)
  .map(([tag, text]) => `${tag}SECRET${text}</reasoning>SECRET${tag[0]}/${tag.slice(1)}`);
const cuts = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });

function filtered(text, sizes, filter = new ThoughtFilter()) {
  let shown = '';
  for (let at = 0, turn = 0; at < text.length; turn++) {
    shown += filter.push(text.slice(at, (at += sizes[turn % sizes.length])));
  }
  return shown + filter.end();
}

test('thoughts are removed and all else is kept, wherever the stream is cut', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(words, thought)), words, cuts, (turns, last, sizes) => {
      const reply = turns.map(([said]) => said).join('') + last;
      expect(filtered(turns.flat().join('') + last, sizes)).toBe(reply.trimStart());
    }),
    SEEDED,
  );
});

test('a thought that never ends is never shown', () => {
  fc.assert(
    fc.property(words, words, cuts, (said, text, sizes) => {
      expect(filtered(`${said}<think>SECRET${text}`, sizes)).toBe(said.trimStart());
    }),
    SEEDED,
  );
});

test('a thought with no opening tag is noticed, and removed once it is expected', () => {
  fc.assert(
    fc.property(words, words, cuts, (text, said, sizes) => {
      const stream = `SECRET${text}</think>${said}`;
      const trusting = new ThoughtFilter();
      filtered(stream, sizes, trusting);

      expect(trusting.hasLeaked).toBe(true);
      expect(filtered(stream, sizes, new ThoughtFilter(true))).toBe(said.trimStart());
      expect(filtered(said, sizes, new ThoughtFilter(true))).toBe(said.trimStart());
    }),
    SEEDED,
  );
});

test('text does not wait for a closing tag when the thinking came apart from it', () => {
  const filter = new ThoughtFilter(true);
  filter.thinksElsewhere();
  expect(filter.push('Yes')).toBe('Yes');
});

test('text is not kept waiting', () => {
  const filter = new ThoughtFilter();
  expect(['Below', ' 1 <', ' 2'].map((piece) => filter.push(piece))).toEqual([
    'Below',
    ' 1 ',
    '< 2',
  ]);
});
