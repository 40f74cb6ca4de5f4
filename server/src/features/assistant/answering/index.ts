export { composeReply, type Reply } from './compose-reply';
export { buildIndex, type KnowledgeIndex } from './knowledge-index';
export type * from './types';
