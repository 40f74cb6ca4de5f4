import type { ReactNode } from 'react';
import { About } from '../../features/home/About';
import { Hero } from '../../features/home/Hero';
import { Mission } from '../../features/home/Mission';
import { Questions } from '../../features/home/Questions';
import { Research } from '../../features/home/Research';
import { Resources } from '../../features/home/Resources';
import { Team } from '../../features/home/Team';
import { Timeline } from '../../features/home/Timeline';
import { LookupInvitation } from '../../features/variant-library/LookupInvitation';

export default function HomePage(): ReactNode {
  return (
    <>
      <Hero />
      <Mission />
      <About />
      <Timeline />
      <Research />
      <Resources>
        <LookupInvitation />
      </Resources>
      <Team />
      <Questions />
    </>
  );
}
