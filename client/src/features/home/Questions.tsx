import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { Faq } from '../../ui/Faq';
import { Sources } from '../../ui/Sources';
import { widerThan } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import { Section, SectionHeading } from './Section';
import sources from './sources.json';

const QUESTIONS = ['fault', 'blindness', 'treatment', 'siblings', 'diagnosis', 'today'] as const;

export function Questions(): ReactNode {
  const t = useText();
  const items = QUESTIONS.map((name) => ({
    question: t(`home.faq.${name}.question`),
    answer: t(`home.faq.${name}.answer`),
  }));
  return (
    <Section name="faq" tinted>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: '100%',
          gap: 6,
          [widerThan(54)]: { gridTemplateColumns: '2fr 3fr' },
        }}
      >
        <SectionHeading name="faq" />
        <Stack spacing={2}>
          <Faq items={items} />
          <Sources sources={sources.faq} />
        </Stack>
      </Box>
    </Section>
  );
}
