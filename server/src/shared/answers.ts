/** How the list of answers is divided, in its order. */
export const ANSWER_TOPICS = [
  'BASICS',
  'SYMPTOMS',
  'DIAGNOSIS',
  'INHERITANCE',
  'OUTLOOK',
  'CARE',
  'LIVING',
  'RIGHTS',
  'RESEARCH',
] as const;
