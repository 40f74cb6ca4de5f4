import { PhraseList } from './phrase-list';

describe('PhraseList', () => {
  it.each([
    ['red/sore eye', 'a sore eye', [[1, 2]]],
    ['burn*', 'it burns', [[1]]],
    ['# mg', 'take 20 mg', [[1, 2]]],
    ['hit ~ eye', 'hit in the left eye', [[0, 4]]],
    ['hit ~ eye', 'hit him in the left eye', []],
    ['hit ~~ eye', 'hit him in the left eye', [[0, 5]]],
    ['night, night blind', 'night blind', [[0, 1]]],
  ])('"%s" in "%s"', (list, message, matches) => {
    expect(new PhraseList(list).find(message.split(' '))).toEqual(matches);
  });

  it('allows a typo in a long word only when asked to', () => {
    expect(new PhraseList('detergent', true).occursIn(['detergant'])).toBe(true);
    expect(new PhraseList('detergent').occursIn(['detergant'])).toBe(false);
    expect(new PhraseList('bleach', true).occursIn(['blench'])).toBe(false);
  });
});

it('matches endings and roots', () => {
  expect(new PhraseList('*itis, *царап*').find(['otitis', 'itis', 'поцарапал'])).toEqual([
    [0],
    [2],
  ]);
});
