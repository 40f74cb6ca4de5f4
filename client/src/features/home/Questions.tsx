import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import type { ShownFaqItemFragment } from '../../lib/content/Content.generated';
import { FaqList } from '../../lib/content/FaqList';
import { widerThan } from '../../ui/theme/measures';
import { Section, SectionHeading } from './Section';

export function Questions({ items }: { items: ShownFaqItemFragment[] }): ReactNode {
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
        <FaqList items={items} />
      </Box>
    </Section>
  );
}
