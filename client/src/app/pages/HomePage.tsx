import type { PageRequest } from '@shared/pages';
import type { ReactNode } from 'react';
import { useLoaderData, useRevalidator, type LoaderFunctionArgs } from 'react-router-dom';
import { About } from '../../features/home/About';
import { Doors } from '../../features/home/Doors';
import { Hero } from '../../features/home/Hero';
import { HomeDocument, type HomeQuery } from '../../features/home/Home.generated';
import { LatestNews } from '../../features/home/LatestNews';
import { Mission } from '../../features/home/Mission';
import { Questions } from '../../features/home/Questions';
import { Research } from '../../features/home/Research';
import { Resources } from '../../features/home/Resources';
import { Team } from '../../features/home/Team';
import { Timeline } from '../../features/home/Timeline';
import { LookupInvitation } from '../../features/variant-library/LookupInvitation';
import { languageOf } from '../../lib/paths';
import { Parts } from '../../ui/Contained';

/** The first HTML carries this; the browser asks only when it comes here from another page. */
export async function loadHome({ request, context }: LoaderFunctionArgs): Promise<unknown> {
  const language = languageOf(new URL(request.url).pathname);
  const onServer = context as Partial<PageRequest> | undefined;
  if (onServer?.query) return onServer.query(HomeDocument, { language });
  const { plainQuery } = await import('../../lib/api/plain-query');
  return plainQuery(HomeDocument, language, request.signal);
}

export default function HomePage(): ReactNode {
  const { homeTexts, homePassages, homeFaq, people, posts } = useLoaderData<HomeQuery>();
  const { revalidate } = useRevalidator();
  return (
    <Parts refresh={revalidate}>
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
