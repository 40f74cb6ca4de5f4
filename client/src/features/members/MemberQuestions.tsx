import type { ReactNode } from 'react';
import { Faq } from '../../ui/Faq';
import { PageSection } from '../../ui/Page';
import { Sources } from '../../ui/Sources';
import { useText } from '../../ui/useText';
import sources from './sources.json';

const QUESTIONS = [
  'school',
  'glasses',
  'checkups',
  'relatives',
  'luxturna',
  'trials',
  'diet',
  'urgent',
] as const;

export function MemberQuestions(): ReactNode {
  const t = useText();
  const items = QUESTIONS.map((name) => ({
    question: t(`members.faq.${name}.question`),
    answer: t(`members.faq.${name}.answer`),
  }));
  return (
    <PageSection title={t('members.faq.title')} lead={t('home.faq.body')} testId="faq">
      <Faq items={items} />
      <Sources sources={sources} />
    </PageSection>
  );
}
