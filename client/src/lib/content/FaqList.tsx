import type { ReactNode } from 'react';
import { Faq } from '../../ui/Faq';
import { langOf } from '../language-names';
import type { ShownFaqItemFragment } from './Content.generated';
import { LanguageNote } from './LanguageNote';
import { Provenance } from './Provenance';

export function FaqList({
  items,
  isOpen,
}: {
  items: ShownFaqItemFragment[];
  isOpen?: boolean;
}): ReactNode {
  return (
    <Faq
      isOpen={isOpen}
      items={items.map((item) => ({
        question: item.question,
        answer: item.answer,
        lang: langOf(item.language),
        label: <LanguageNote language={item.language} />,
        footer: <Provenance texts={[item]} />,
      }))}
    />
  );
}
