export * from './compose-reply';
export { EARLIER_MESSAGES, KnowledgeIndex } from './knowledge-index';
export type * from './types';
export { saysItDoesNotKnow, VOCABULARY } from './vocabulary';
