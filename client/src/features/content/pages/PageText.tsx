import type { ReactNode } from 'react';
import { LanguageNote } from '../../../lib/content/LanguageNote';
import { Provenance } from '../../../lib/content/Provenance';
import { langOf } from '../../../lib/language-names';
import { ServedMarkdown } from '../../../ui/ServedMarkdown';
import { Sources } from '../../../ui/Sources';
import type { ShownPageFragment } from './Page.reading.generated';

interface Props {
  page: Omit<ShownPageFragment, '__typename'>;
  headings?: 'h2' | 'h3';
}

export function PageText({ page, headings = 'h2' }: Props): ReactNode {
  return (
    <>
      <LanguageNote language={page.language} />
      <ServedMarkdown lang={langOf(page.language)} headings={headings} hasWarnings>
        {page.body}
      </ServedMarkdown>
      {page.isMedical ? <Provenance texts={[page]} /> : <Sources sources={page.sources} />}
    </>
  );
}
