import { setTimeout as pause } from 'node:timers/promises';
import { TextIndex } from './text-index';

/** Different for each edition, yet with beginnings in common, as the words of a language have. */
const wordOf = (version, item, at) =>
  `w${(((item * 40 + at) * 7919 + version * 104_729) % 1_000_003).toString(5)}x`;

test('a library that is rewritten again and again is found by its last words alone', async () => {
  let version = 0;
  const ids = Array.from({ length: 100 }, (_, at) => String(at));
  const index = new TextIndex({
    versions: async () => ids.map((id) => ({ id, version })),
    load: async (_db, wanted) => wanted.map((id) => ({ id, version })),
    wordsOf: (item) => ({
      title: '',
      keywords: [],
      text: Array.from({ length: 40 }, (_, at) => wordOf(item.version, +item.id, at)).join(' '),
    }),
  });
  const found = (edition) => index.find(null, wordOf(edition, 7, 3), 'en');

  for (version = 1; version <= 8; version++) {
    expect(await found(version)).toEqual([{ id: '7', version }]);
    expect(await found(version - 1)).toEqual([]);
    // Any tidying in the background gets its turn, and would fail the test by throwing.
    await pause(15);
  }
});
