import { HandHeart } from 'lucide-react';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { nameOf } from '../../lib/language-names';
import { useCountryName } from '../../lib/useCountryName';
import { Facts } from '../../ui/Facts';
import { Badge, Card } from '../../ui/layout';
import { useText } from '../../ui/useText';
import type { ShownCardFragment } from './Introductions.generated';

type Shown = Omit<ShownCardFragment, '__typename'>;

export function CardFacts({ card }: { card: Shown }): ReactNode {
  const t = useText();
  const countryName = useCountryName();
  const { speaksAs, ageBand, country, languages, topics, helpsNewcomers } = card;
  const facts = [
    { label: t(`card.speaksAs.${speaksAs}`), value: t(`card.ageBand.${ageBand}`) },
    { label: t('card.country'), value: countryName(country) },
    { label: t('card.languages'), value: languages.map(nameOf).join(', ') },
    {
      label: t('card.topics'),
      value: topics.map((topic) => t(`card.topic.${topic}`)).join('; '),
      isLong: true,
    },
  ];
  return (
    <>
      <Facts facts={facts.filter(({ value }) => value)} />
      {helpsNewcomers && (
        <div>
          <Badge>
            <HandHeart />
            {t('card.helpsNewcomers')}
          </Badge>
        </div>
      )}
    </>
  );
}

export function FamilyCard({ card, children }: { card: Shown; children?: ReactNode }): ReactNode {
  return (
    <Card data-testid="card">
      <Typography variant="h3" translate="no" sx={{ overflowWrap: 'anywhere' }}>
        {card.name}
      </Typography>
      <CardFacts card={card} />
      {children}
    </Card>
  );
}
