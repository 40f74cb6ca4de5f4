import Box from '@mui/material/Box';
import { EXPLANATION_SOURCES } from '@shared/variant-sources';
import type { ReactNode } from 'react';
import { Faq } from '../../ui/Faq';
import { Columns } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { Sources } from '../../ui/Sources';
import { READING_WIDTH } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

const COMBINATIONS = ['ONE', 'TWO', 'SAME_TWICE'] as const;
const QUESTIONS = ['explain', 'class', 'copies', 'missed', 'family'] as const;

function Combinations(): ReactNode {
  const t = useText();
  const items = COMBINATIONS.map((name) => ({
    question: t(`lookup.combination.${name}.title`),
    answer: `${t(`lookup.combination.${name}.body`)} ${t('lookup.onlyHarmfulCount')}`,
  }));
  return (
    <PageSection title={t('lookup.meaning')}>
      <div>
        <Faq items={items} />
        <Sources sources={EXPLANATION_SOURCES} />
      </div>
    </PageSection>
  );
}

export function Questions({ hasDeletion }: { hasDeletion?: boolean }): ReactNode {
  const t = useText();
  return (
    <PageSection title={t('lookup.questions')} testId="questions">
      <Box
        component="ol"
        sx={{
          display: 'grid',
          gap: 1.5,
          pl: '1.5em',
          maxWidth: READING_WIDTH,
          '& ::marker': { color: color.accent, fontWeight: 600 },
        }}
      >
        {QUESTIONS.map((name) => (
          <li key={name}>
            {t(`lookup.question.${hasDeletion && name === 'missed' ? 'extent' : name}`)}
          </li>
        ))}
      </Box>
    </PageSection>
  );
}

export function Guidance(): ReactNode {
  return (
    <Columns min={24} sx={{ columnGap: 8, alignItems: 'start' }}>
      <Combinations />
      <Questions />
    </Columns>
  );
}
