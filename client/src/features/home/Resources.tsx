import { ArrowRight, GraduationCap, LifeBuoy, Stethoscope, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { IconCard } from '../../ui/IconCard';
import { Columns } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { useText } from '../../ui/useText';
import { Section, SectionHeading } from './Section';

const SHELVES = [
  ['educational', GraduationCap],
  ['medical', Stethoscope],
  ['support', LifeBuoy],
  ['video', Video],
] as const;

export function Resources({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Section name="resources" tinted>
      <SectionHeading name="resources" />
      <Columns min={22}>
        {SHELVES.map(([shelf, icon]) => (
          <IconCard
            key={shelf}
            icon={icon}
            title={t(`home.resources.${shelf}.title`)}
            body={t(`home.resources.${shelf}.body`)}
          />
        ))}
      </Columns>
      <div>
        <LinkButton to={paths.resources}>
          {t('home.resources.action')}
          <ArrowRight />
        </LinkButton>
      </div>
      {children}
    </Section>
  );
}
