import type { ReactNode } from 'react';
import { About } from '../../features/home/About';
import { Doors } from '../../features/home/Doors';
import { Hero } from '../../features/home/Hero';
import { useHomeQuery, type HomeQuery } from '../../features/home/Home.reading.generated';
import { LatestNews } from '../../features/home/LatestNews';
import { Mission } from '../../features/home/Mission';
import { Questions } from '../../features/home/Questions';
import { Research } from '../../features/home/Research';
import { Resources } from '../../features/home/Resources';
import { Team } from '../../features/home/Team';
import { Timeline } from '../../features/home/Timeline';
import { LookupInvitation } from '../../features/variant-library/LookupInvitation';
import { Loaded } from '../../lib/api/Loaded';
import { Parts } from '../../ui/Contained';

function Home({ home, refresh }: { home: HomeQuery; refresh: () => unknown }): ReactNode {
  const { homeTexts, homePassages, homeFaq, people, posts } = home;
  return (
    <Parts refresh={refresh}>
      <Hero texts={homeTexts} />
      <Doors />
      <LatestNews posts={posts.nodes} />
      <Mission texts={homeTexts} />
      <About passages={homePassages} />
      <Timeline passages={homePassages} />
      <Research passages={homePassages} />
      <Resources>
        <LookupInvitation />
      </Resources>
      <Team people={people} />
      <Questions items={homeFaq} />
    </Parts>
  );
}

export default function HomePage(): ReactNode {
  const query = useHomeQuery();
  return (
    <Loaded query={query} failure="content.loadFailed">
      {(home) => <Home home={home} refresh={query.refetch} />}
    </Loaded>
  );
}
