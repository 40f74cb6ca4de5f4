import type { HomeQuery } from './Home.reading.generated';

export type Passage = HomeQuery['homePassages'][number];

export const passagesOf = (all: Passage[], section: string): Passage[] =>
  all.filter(({ slug }) => slug.split('.')[0] === section);

export type HomeText = HomeQuery['homeTexts'][number];

export const passageAt = <Text extends { slug: string }>(
  all: Text[],
  slug: string,
): Text | undefined => all.find((passage) => passage.slug === slug);

/** A section's parts, each with its icon, in the order of the icons. */
export function partsOf<Text extends { slug: string }, Icon>(
  all: Text[],
  icons: Record<string, Icon>,
): (Text & { icon: Icon })[] {
  return Object.entries(icons).flatMap(([slug, icon]) => {
    const passage = passageAt(all, slug);
    return passage ? { ...passage, icon } : [];
  });
}
