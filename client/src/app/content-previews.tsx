import { Dna } from 'lucide-react';
import { Article } from '../features/content/articles/ArticleList';
import { CenterCard } from '../features/content/centers/CenterCard';
import type { Previews } from '../features/content/editor/EntryPreview';
import { Chapter } from '../features/guide/Chapter';
import { Sheet } from '../features/guide/Sheet';
import { Funding } from '../features/home/Funding';
import { PersonCard } from '../features/home/PersonCard';
import { Point } from '../features/home/Point';
import { FaqList } from '../lib/content/FaqList';
import { langOf } from '../lib/language-names';
import { Markdown } from '../ui/Markdown';

const faq: Previews['HOME_FAQ'] = (item) => <FaqList items={[item]} isOpen />;

/** The editor previews an entry with the very component that readers get. */
export const PREVIEWS: Previews = {
  ARTICLE: (article) => (
    <ul style={{ padding: 0 }}>
      <Article {...article} id="" localized={article} />
    </ul>
  ),
  CENTER: (center) => (
    <ul style={{ padding: 0 }}>
      <CenterCard
        {...center}
        id=""
        sources={center.sources.map(({ url }) => url)}
        localized={center}
      />
    </ul>
  ),
  HOME_FAQ: faq,
  MEMBER_FAQ: faq,
  HOME_PASSAGE: ({ body, help, ...passage }) => (
    <Point {...passage} icon={Dna} body={[body, help].filter(Boolean).join('\n\n')} />
  ),
  HOME_TEXT: (text) => <Point {...text} icon={Dna} />,
  PERSON: (person) => <PersonCard person={person} />,
  GUIDE_SECTION: (chapter) => <Chapter chapter={chapter} />,
  HANDOUT: (handout) => <Sheet handout={handout} name="" />,
  LEGAL_PAGE: ({ body, language }) => (
    <Markdown lang={langOf(language)} headings="h3">
      {body}
    </Markdown>
  ),
  FUNDING: (funding) => <Funding funding={funding} />,
};
