import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format';
import type { SiteFacts } from '../../lib/site/SiteProvider';
import { Card, Columns, Prose, SmallPrint } from '../../ui/layout';
import { HEADING_FONT } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

const DOTS = 12;
const PARTS = ['invested', 'needed'] as const;

/** A share of the whole cost: filled if it was invested, hollow if it is still needed. */
function Dot({ part }: { part: (typeof PARTS)[number] }): ReactNode {
  const isFilled = part === 'invested';
  return (
    <Box
      component="span"
      sx={{
        aspectRatio: '1',
        borderRadius: '50%',
        border: `2px ${isFilled ? 'solid' : 'dashed'} ${isFilled ? color.accent : color.border}`,
        background: isFilled ? color.accent : 'none',
      }}
    />
  );
}

export function Funding({ funding }: { funding: NonNullable<SiteFacts['funding']> }): ReactNode {
  const t = useText();
  const format = useFormat();
  const filled = Math.round((DOTS * funding.invested) / (funding.invested + funding.needed));
  const dots = Array.from({ length: DOTS }, (_, index) => (index < filled ? 'invested' : 'needed'));
  return (
    <Card sx={{ gap: 2.5 }} data-testid="funding">
      <Typography variant="h3">{t('home.research.funding.title')}</Typography>
      <Prose>{t('home.research.funding.body')}</Prose>
      <Box
        aria-hidden
        sx={{ display: 'grid', gridTemplateColumns: `repeat(${dots.length}, 1fr)`, gap: '1.5%' }}
      >
        {dots.map((part, index) => (
          <Dot key={index} part={part} />
        ))}
      </Box>
      <Columns as="dl" min={13} sx={{ gap: 2 }}>
        {PARTS.map((part) => (
          <div key={part}>
            <Box
              component="dt"
              sx={{
                display: 'grid',
                gridTemplateColumns: '18px 1fr',
                alignItems: 'center',
                gap: 1,
                color: color.muted,
              }}
            >
              <Dot part={part} />
              {t(`home.research.funding.${part}`)}
            </Box>
            <Box component="dd" sx={{ font: `600 1.2rem/1.4 ${HEADING_FONT}` }}>
              {t('funding.amount', { amount: funding[part] })}
            </Box>
          </div>
        ))}
      </Columns>
      <SmallPrint>
        {t('home.research.funding.note')}{' '}
        {funding.asOf && t('funding.asOf', { date: format.calendarDate(funding.asOf) })}
      </SmallPrint>
    </Card>
  );
}
