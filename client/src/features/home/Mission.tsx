import { BookOpen, HeartHandshake, Microscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { Trio } from '../../ui/layout';
import { useText } from '../../ui/useText';
import { Point } from './Point';
import { Section, SectionHeading } from './Section';

const AIMS = [
  ['inform', BookOpen],
  ['connect', HeartHandshake],
  ['advance', Microscope],
] as const;

export function Mission(): ReactNode {
  const t = useText();
  return (
    <Section name="mission" tinted>
      <SectionHeading name="mission" />
      <Trio sx={{ gap: 5 }}>
        {AIMS.map(([aim, icon]) => (
          <Point
            key={aim}
            icon={icon}
            title={t(`home.mission.${aim}.title`)}
            body={t(`home.mission.${aim}.body`)}
          />
        ))}
      </Trio>
    </Section>
  );
}
