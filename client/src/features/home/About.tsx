import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { Activity, Dna, Earth, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedNumber } from 'react-intl';
import { Card, Columns, SmallPrint } from '../../ui/layout';
import { Sources } from '../../ui/Sources';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { Point } from './Point';
import { Section, SectionHeading } from './Section';
import sources from './sources.json';

const TOPICS = [
  ['gene', Dna],
  ['inheritance', Users],
  ['supernormal', Activity],
  ['rarity', Earth],
] as const;

/** Shares of 117 patients: Georgiou 2021, PMID 33309813. */
const SIGNS = [
  ['acuity', 1],
  ['colour', 0.786],
  ['light', 0.535],
  ['night', 0.436],
  ['nystagmus', 0.386],
] as const;

function Signs(): ReactNode {
  const t = useText();
  return (
    <Card sx={{ gap: 2.5 }}>
      <Typography variant="h3">{t('home.about.signs.title')}</Typography>
      <Stack component="dl" spacing={2}>
        {SIGNS.map(([sign, share]) => (
          <Box
            key={sign}
            sx={{
              display: 'grid',
              gridTemplateColumns: 'minmax(0, 1fr) auto',
              alignItems: 'end',
              gap: '4px 16px',
              '&::after': {
                content: '""',
                gridColumn: '1 / -1',
                height: 12,
                borderRadius: '6px',
                background: `linear-gradient(to right, ${color.accent} ${share * 100}%, ${color.line} 0)`,
              },
            }}
          >
            <dt>{t(`home.about.signs.${sign}`)}</dt>
            <Box component="dd" sx={{ fontWeight: 600 }}>
              <FormattedNumber value={share} style="percent" />
            </Box>
          </Box>
        ))}
      </Stack>
      <SmallPrint>{t('home.about.signs.note')}</SmallPrint>
    </Card>
  );
}

export function About(): ReactNode {
  const t = useText();
  return (
    <Section name="about">
      <Columns min={24} sx={{ gap: 6, alignItems: 'center' }}>
        <SectionHeading name="about" />
        <Signs />
      </Columns>
      <Columns min={24} sx={{ gap: 6, mt: 2 }}>
        {TOPICS.map(([topic, icon]) => (
          <Point
            key={topic}
            icon={icon}
            title={t(`home.about.${topic}.title`)}
            body={t(`home.about.${topic}.body`)}
          />
        ))}
      </Columns>
      <Sources sources={sources.about} />
    </Section>
  );
}
