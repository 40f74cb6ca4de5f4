// How people's words are evened out, for the assistant and for search alike.
export { PhraseList, type Match } from './phrase-list';
export { closestTerm, editDistance, fold } from './spelling';
export { isEveryday, stem, toTerms } from './terms';
export { GENE, splitWords, tokenize, withoutMarkup } from './tokenize';
export { namedLists, readLists, WORDS, wordSet } from './word-lists';
