import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { Provenance } from '../../lib/content/Provenance';
import { langOf } from '../../lib/language-names';
import { Prose } from '../../ui/layout';
import { widerThan } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { Adult, Infant, Pupil } from './AgeFigures';
import { partsOf, passageAt, passagesOf, type Passage } from './passages';
import { Section, SectionHeading } from './Section';

const AGES = {
  'timeline.infancy': Infant,
  'timeline.school': Pupil,
  'timeline.adult': Adult,
};

const Ages = styled('ol')({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: '14px 0',
  padding: 0,
  listStyle: 'none',
  '& li': { display: 'grid', gridTemplateColumns: '100%', gap: 14 },
  '& li + li': { marginTop: 28 },
  [widerThan(54)]: {
    gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
    // The three ages share their rows, so that "what can help" lines up across them.
    '&& li': { gridRow: 'span 4', gridTemplateRows: 'subgrid', margin: 0 },
    '& li > :not(:first-of-type), & li > :is(h3, p)': { marginRight: 32 },
  },
});

/** A stretch of the line of years, which ends in an arrowhead. */
const Stop = styled('div')({
  position: 'relative',
  display: 'flex',
  alignItems: 'flex-end',
  marginRight: 12,
  borderBottom: `3px solid ${color.border}`,
  '&::after': {
    content: '""',
    position: 'absolute',
    right: 1,
    bottom: -8.5,
    width: 14,
    height: 14,
    border: `solid ${color.border}`,
    borderWidth: '3px 3px 0 0',
    rotate: '45deg',
  },
});

export function Timeline({ passages }: { passages: Passage[] }): ReactNode {
  const t = useText();
  return (
    <Section name="timeline" tinted>
      <SectionHeading name="timeline" words={passageAt(passages, 'timeline')} />
      <Ages>
        {partsOf(passages, AGES).map(({ slug, icon: Figure, title, body, help, language }) => (
          <li key={slug}>
            <Stop>
              <Figure />
            </Stop>
            <Typography variant="h3">
              <span lang={langOf(language)}>{title}</span> <LanguageNote language={language} />
            </Typography>
            <Prose lang={langOf(language)}>{body}</Prose>
            {help && (
              <Box
                sx={{
                  p: 2.5,
                  background: color.raised,
                  border: `1px solid ${color.line}`,
                  borderRadius: '16px',
                  maxWidth: '36rem',
                }}
              >
                <Box component="strong" sx={{ color: color.calm }}>
                  {t('home.timeline.help')}
                </Box>
                <p lang={langOf(language)}>{help}</p>
              </Box>
            )}
          </li>
        ))}
      </Ages>
      <Provenance texts={passagesOf(passages, 'timeline')} />
    </Section>
  );
}
