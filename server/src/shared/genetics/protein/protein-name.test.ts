import { expect, test } from '@jest/globals';
import { starterGene } from '../../../testing/genes';
import { canonicalProteinName, compareProteinNames } from '..';

test.each([
  ['p.C113X', 'p.(Cys113Ter)'],
  ['p.(Cys113*)', 'p.(Cys113Ter)'],
  ['cys113stop', 'p.(Cys113Ter)'],
  ['NP_598004.1:p.Cys113Ter', 'p.(Cys113Ter)'],
  ['P241S', 'p.(Pro241Ser)'],
  ['Phe164Ser', 'p.(Phe164Ser)'],
  ['p.Gly61Gly', 'p.(Gly61=)'],
  ['p.K3fs', 'p.(Lys3fs)'],
  ['p.K3Rfs*96', 'p.(Lys3ArgfsTer96)'],
  ['p.K3fsX96', 'p.(Lys3fsTer96)'],
  ['p.Asn82TerfsTer1', 'p.(Asn82Ter)'],
  ['p.D339_V341del', 'p.(Asp339_Val341del)'],
  ['p.K2_A3insS*GG', 'p.(Lys2_Ala3insSerTer)'],
  ['p.*546Qext*?', 'p.(Ter546GlnextTer?)'],
  ['p.(Met1?)', 'p.Met1?'],
  ['p.Cys113', null],
  ['p.Lys2_Ala5insGly', null],
  ['p.Abc12Def', null],
])('%s is spelled %s', (name, canonical) => {
  expect(canonicalProteinName(name)).toBe(canonical);
});

test.each([
  ['p.Lys3fs', 'p.(Lys3ArgfsTer96)', 'agrees'],
  ['p.K3Rfs*96', 'p.(Lys3ArgfsTer96)', 'agrees'],
  ['p.Lys3ArgfsTer95', 'p.(Lys3ArgfsTer96)', 'contradicts'],
  ['p.Lys3Glyfs', 'p.(Lys3ArgfsTer96)', 'contradicts'],
  ['p.Lys3Ter', 'p.(Lys3ArgfsTer96)', 'contradicts'],
  ['p.Gly534GlufsTer20', 'p.(Gly534GlufsTer?)', 'agrees'],
  ['p.Cys113fs', 'p.(Cys113Ter)', 'agrees'],
  ['p.(=)', 'p.(Gly61=)', 'agrees'],
  ['p.Met1Val', 'p.Met1?', 'agrees'],
  ['p.Arg7del', 'p.(Arg9del)', 'agrees'],
  ['p.Ser10del', 'p.(Arg9del)', 'contradicts'],
  ['p.Gly461Glu', 'p.(Gly461Arg)', 'contradicts'],
  ['p.?', 'p.(Gly461Arg)', 'unknown'],
  ['p.Gly461Arg', null, 'unknown'],
  ['missense', 'p.(Gly461Arg)', 'unknown'],
])('%s against %s: %s', (given, computed, agreement) => {
  expect(compareProteinNames(given, computed, starterGene)).toBe(agreement);
});
