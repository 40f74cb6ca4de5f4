import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { DollarSign } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormat } from '../../lib/format';
import type { SiteFacts } from '../../lib/site/SiteProvider';
import { Card, Columns, Prose, SmallPrint } from '../../ui/layout';
import { DRAWING } from '../../ui/theme/looks';
import { HEADING_FONT, PHONE } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

const DOTS = 12;
const PARTS = ['invested', 'needed'] as const;

/** A share of the whole cost: filled if it was invested, hollow if it is still needed. */
function Dot({
  part,
  children,
}: {
  part: (typeof PARTS)[number];
  children?: ReactNode;
}): ReactNode {
  const isFilled = part === 'invested';
  return (
    <Box
      component="span"
      sx={{
        ...DRAWING,
        display: 'grid',
        placeItems: 'center',
        aspectRatio: '1',
        color: isFilled ? color.page : color.border,
        borderRadius: '50%',
        border: `2px ${isFilled ? 'solid' : 'dashed'} ${isFilled ? color.accent : color.border}`,
        background: isFilled ? color.accent : 'none',
      }}
    >
      {children}
    </Box>
  );
}

export function Funding({ funding }: { funding: NonNullable<SiteFacts['funding']> }): ReactNode {
  const t = useText();
  const format = useFormat();
  const perDot = (funding.invested + funding.needed) / DOTS;
  const filled = Math.round(funding.invested / perDot);
  const dots = Array.from({ length: DOTS }, (_, index) => (index < filled ? 'invested' : 'needed'));
  return (
    <Card sx={{ gap: 2.5 }} data-testid="funding">
      <Typography variant="h3">{t('home.research.funding.title')}</Typography>
      <Prose>{t('home.research.funding.body')}</Prose>
      <Box
        aria-hidden
        sx={{
          display: 'grid',
          gridTemplateColumns: `repeat(${DOTS}, minmax(0, 1fr))`,
          gap: 1,
          fontSize: 22,
          [PHONE]: { gridTemplateColumns: `repeat(${DOTS / 2}, minmax(0, 1fr))` },
        }}
      >
        {dots.map((part, index) => (
          <Dot key={index} part={part}>
            {part === 'invested' && <DollarSign />}
          </Dot>
        ))}
      </Box>
      <Columns as="dl" min={13} sx={{ gap: '16px 40px' }}>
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
            <Box
              component="dd"
              sx={{ font: `600 1.2rem/1.4 ${HEADING_FONT}`, textWrap: 'balance' }}
            >
              {t('funding.amount', { amount: funding[part] })}
            </Box>
          </div>
        ))}
      </Columns>
      <SmallPrint>
        {t('home.research.funding.scale', { amount: perDot })} {t('home.research.funding.note')}{' '}
        {funding.asOf && t('funding.asOf', { date: format.calendarDate(funding.asOf) })}
      </SmallPrint>
    </Card>
  );
}
