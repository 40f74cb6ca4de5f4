export * from './compose-reply';
export { KnowledgeIndex } from './knowledge-index';
export type * from './types';
export { VOCABULARY } from './vocabulary';
export { addWarnings } from './warnings';
