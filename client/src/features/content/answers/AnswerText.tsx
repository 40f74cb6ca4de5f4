import type { ReactNode } from 'react';
import { LanguageNote } from '../../../lib/content/LanguageNote';
import { Provenance } from '../../../lib/content/Provenance';
import { langOf } from '../../../lib/language-names';
import { ServedMarkdown } from '../../../ui/ServedMarkdown';
import type { ShownAnswerFragment } from './Answers.reading.generated';

interface Props {
  answer: ShownAnswerFragment;
  headings: 'h2' | 'h3';
}

/** What follows the question, on the answer's own page and in a chapter. */
export function AnswerText({ answer, headings }: Props): ReactNode {
  return (
    <>
      <LanguageNote language={answer.language} />
      <ServedMarkdown lang={langOf(answer.language)} headings={headings}>
        {answer.answer}
      </ServedMarkdown>
      <Provenance
        texts={[answer]}
        unreviewed={answer.topic === 'RIGHTS' ? 'review.noLawyer' : 'review.none'}
      />
    </>
  );
}
