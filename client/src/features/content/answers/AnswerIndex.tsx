import { ANSWER_TOPICS } from '@shared/answers';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useSortedCountries } from '../../../lib/content/country';
import { Contents } from '../../../ui/Contents';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import { AnswerLinks } from './AnswerLinks';
import { useAnswersQuery, type AnswersQuery } from './Answers.reading.generated';

/** By topic, and then those that hold for one country. */
function Groups({ answers }: AnswersQuery): ReactNode {
  const t = useText();
  const countries = useSortedCountries(answers.flatMap(({ country }) => country ?? []));
  const groups = [
    ...[...ANSWER_TOPICS, 'OTHER' as const].map((name) => ({
      id: name.toLowerCase(),
      title: t(`answers.topic.${name}`),
      answers: answers.filter(({ topic, country }) => !country && (topic ?? 'OTHER') === name),
    })),
    ...countries.map(({ code, name }) => ({
      id: code,
      title: name,
      answers: answers.filter(({ country }) => country === code),
    })),
  ].filter((group) => group.answers.length > 0);
  return (
    <>
      <Contents parts={groups} />
      {groups.map((group) => (
        <PageSection key={group.id} id={group.id} title={group.title}>
          <AnswerLinks answers={group.answers} />
        </PageSection>
      ))}
    </>
  );
}

export function AnswerIndex(): ReactNode {
  return (
    <Loaded query={useAnswersQuery()} failure="content.loadFailed">
      {({ answers }) => <Groups answers={answers} />}
    </Loaded>
  );
}
