import { HeartHandshake, Megaphone, Microscope, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconCard } from '../../ui/IconCard';
import { Card, Columns } from '../../ui/layout';
import { useText } from '../../ui/useText';
import { Point } from './Point';
import { Section, SectionHeading } from './Section';

const ROLES = [
  ['families', HeartHandshake],
  ['science', Microscope],
  ['outreach', Megaphone],
] as const;

export function Team(): ReactNode {
  const t = useText();
  return (
    <Section name="team">
      <SectionHeading name="team" />
      <Columns min={17}>
        {ROLES.map(([role, icon]) => (
          <IconCard
            key={role}
            icon={icon}
            title={t(`home.team.${role}.title`)}
            body={t(`home.team.${role}.body`)}
          />
        ))}
        <Card sx={{ gridColumn: '1 / -1' }}>
          <Point
            icon={Stethoscope}
            title={t('home.team.board.title')}
            body={t('home.team.board.body')}
          />
        </Card>
      </Columns>
    </Section>
  );
}
