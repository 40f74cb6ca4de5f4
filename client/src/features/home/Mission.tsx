import { BookOpen, HeartHandshake, Microscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { Trio } from '../../ui/layout';
import { partsOf, passageAt, type HomeText } from './passages';
import { Point } from './Point';
import { Section, SectionHeading } from './Section';

const AIMS = {
  'mission.inform': BookOpen,
  'mission.connect': HeartHandshake,
  'mission.advance': Microscope,
};

export function Mission({ texts }: { texts: HomeText[] }): ReactNode {
  return (
    <Section name="mission" tinted>
      <SectionHeading name="mission" words={passageAt(texts, 'mission')} />
      <Trio sx={{ gap: 5 }}>
        {partsOf(texts, AIMS).map((aim) => (
          <Point key={aim.slug} {...aim} />
        ))}
      </Trio>
    </Section>
  );
}
