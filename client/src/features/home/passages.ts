import type { HomeQuery } from './Home.generated';

export type Passage = HomeQuery['homePassages'][number];

export const passagesOf = (all: Passage[], section: string): Passage[] =>
  all.filter(({ slug }) => slug.split('.')[0] === section);

export const passageAt = (all: Passage[], slug: string): Passage | undefined =>
  all.find((passage) => passage.slug === slug);

/** A section's parts, each with its icon, in the order of the icons. */
export function partsOf<Icon>(
  all: Passage[],
  icons: Record<string, Icon>,
): (Passage & { icon: Icon })[] {
  return Object.entries(icons).flatMap(([slug, icon]) => {
    const passage = passageAt(all, slug);
    return passage ? { ...passage, icon } : [];
  });
}
