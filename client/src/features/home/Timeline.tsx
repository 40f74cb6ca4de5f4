import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { Baby, Backpack, Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconTile, Prose } from '../../ui/layout';
import { Sources } from '../../ui/Sources';
import { widerThan } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { Section, SectionHeading } from './Section';
import sources from './sources.json';

const AGES = [
  ['infancy', Baby],
  ['school', Backpack],
  ['adult', Compass],
] as const;

const Ages = styled('ol')({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: '14px 0',
  padding: 0,
  listStyle: 'none',
  '& li': { display: 'grid', gridTemplateColumns: '100%', gap: 14, marginBottom: 28 },
  [widerThan(54)]: {
    gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
    // The three ages share their rows, so that "what can help" lines up across them.
    '& li': { gridRow: 'span 4', gridTemplateRows: 'subgrid', margin: 0 },
    '& li > :not(:first-of-type), & li > :is(h3, p)': { marginRight: 32 },
  },
});

const Stop = styled('div')({
  display: 'flex',
  alignItems: 'center',
  '& span': { borderRadius: '50%', border: `2px solid ${color.accent}` },
  '&::after': { content: '""', flex: 1, margin: '0 10px', borderTop: `4px dotted ${color.border}` },
});

export function Timeline(): ReactNode {
  const t = useText();
  return (
    <Section name="timeline" tinted>
      <SectionHeading name="timeline" />
      <Ages>
        {AGES.map(([age, Icon]) => (
          <li key={age}>
            <Stop>
              <IconTile>
                <Icon />
              </IconTile>
            </Stop>
            <Typography variant="h3">{t(`home.timeline.${age}.title`)}</Typography>
            <Prose>{t(`home.timeline.${age}.body`)}</Prose>
            <Box sx={{ p: 2.5, background: color.raised, borderRadius: '16px', maxWidth: '36rem' }}>
              <Box component="strong" sx={{ color: color.calm }}>
                {t('home.timeline.help')}
              </Box>
              <p>{t(`home.timeline.${age}.help`)}</p>
            </Box>
          </li>
        ))}
      </Ages>
      <Sources sources={sources.timeline} />
    </Section>
  );
}
