import { editorPageOf, PAGES } from '@shared/paths';
import { CONTENT, CONTENT_KINDS, type ContentKind } from '@shared/validation/content';
import type { Paths } from '../../../lib/paths';

/** The kinds, by where readers meet them. */
export const PLACES = {
  project: ['NEWS', 'SETTINGS', 'LEGAL_PAGE', 'PAGE'],
  home: ['HOME_TEXT', 'HOME_PASSAGE', 'HOME_FAQ', 'PERSON', 'FUNDING'],
  guide: ['GUIDE_SECTION', 'HANDOUT'],
  answers: ['ANSWER', 'CHAPTER', 'WARNING', 'CENTER'],
  research: ['TREATMENT', 'TRIAL', 'ARTICLE'],
  members: ['MEMBER_FAQ', 'GROUP_LINK'],
} satisfies Record<string, ContentKind[]>;

export const editorPath = (paths: Paths, kind: ContentKind): string =>
  `${paths.home}/${editorPageOf(kind)}`;

export const kindAt = (segment: string | undefined): ContentKind | undefined =>
  CONTENT_KINDS.find((kind) => editorPageOf(kind) === `${PAGES.adminContent}/${segment}`);

export const wordsOf = (kind: ContentKind): string[] => Object.keys(CONTENT[kind].words.fields);
export const factsOf = (kind: ContentKind): string[] => Object.keys(CONTENT[kind].facts.fields);
