import { CONTENT, CONTENT_KINDS, type ContentKind } from '@shared/validation/content';
import type { Paths } from '../../../lib/paths';

/** The kinds, by where readers meet them. */
export const PLACES = {
  project: ['SETTINGS', 'LEGAL_PAGE', 'PAGE'],
  home: ['HOME_PASSAGE', 'HOME_FAQ', 'PERSON', 'FUNDING'],
  guide: ['GUIDE_SECTION', 'HANDOUT'],
  answers: ['ANSWER', 'CHAPTER', 'WARNING', 'CENTER'],
  members: ['ARTICLE', 'MEMBER_FAQ'],
} satisfies Record<string, ContentKind[]>;

const segmentOf = (kind: ContentKind): string => kind.toLowerCase().replace('_', '-');

/** The answers have a page that moderators can open. */
export const editorPath = (paths: Paths, kind: ContentKind): string =>
  kind === 'ANSWER' ? paths.adminKnowledge : `${paths.adminContent}/${segmentOf(kind)}`;

export const kindAt = (segment: string | undefined): ContentKind | undefined =>
  CONTENT_KINDS.find((kind) => segmentOf(kind) === segment);

export const wordsOf = (kind: ContentKind): string[] => Object.keys(CONTENT[kind].words.fields);
export const factsOf = (kind: ContentKind): string[] => Object.keys(CONTENT[kind].facts.fields);
