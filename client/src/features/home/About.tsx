import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { Activity, Dna, Earth, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedNumber } from 'react-intl';
import { Provenance } from '../../lib/content/Provenance';
import { Card, Columns, SmallPrint } from '../../ui/layout';
import { DRAWING } from '../../ui/theme/looks';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { partsOf, passageAt, passagesOf, type Passage } from './passages';
import { Point } from './Point';
import { Section, SectionHeading } from './Section';

const TOPICS = {
  'about.gene': Dna,
  'about.inheritance': Users,
  'about.supernormal': Activity,
  'about.rarity': Earth,
};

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
              display: 'flex',
              flexWrap: 'wrap',
              justifyContent: 'space-between',
              alignItems: 'end',
              gap: '4px 16px',
              // Filled inside an outline, so that its length shows without colour.
              '&::after': {
                ...DRAWING,
                content: '""',
                width: '100%',
                height: 14,
                border: `1px solid ${color.border}`,
                borderRadius: '7px',
                background: `linear-gradient(to right, ${color.accent} ${share * 100}%, transparent 0)`,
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

export function About({ passages }: { passages: Passage[] }): ReactNode {
  return (
    <Section name="about">
      <Columns min={24} sx={{ gap: 6, alignItems: 'center' }}>
        <SectionHeading name="about" words={passageAt(passages, 'about')} />
        <Signs />
      </Columns>
      <Columns min={24} sx={{ gap: 6, mt: 2 }}>
        {partsOf(passages, TOPICS).map((part) => (
          <Point key={part.slug} {...part} />
        ))}
      </Columns>
      <Provenance texts={passagesOf(passages, 'about')} />
    </Section>
  );
}
