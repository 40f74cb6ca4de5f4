// The styles that come with a page. Emotion's own way moves them when the script comes, and so
// has a cheap phone style the whole page again.
import createCache, { type EmotionCache } from '@emotion/cache';

const KEY = 'css';
const ELEMENT_ID = 'page-styles';

/** On the server, a cache that gathers the rules of a rendering. */
export const gatherStyles = (): EmotionCache =>
  Object.assign(createCache({ key: KEY }), { compat: true as const });

export function styleTagsOf({ inserted, registered }: EmotionCache): string {
  const ids = Object.keys(inserted).filter((id) => `${KEY}-${id}` in registered);
  // Emotion looks these up, to take them away with the part of the page that brought them.
  const globals = Object.keys(inserted)
    .filter((id) => !ids.includes(id))
    .map((id) => `<style data-emotion="${KEY}-global ${id}" data-s>${inserted[id]}</style>`);
  const rules = ids.map((id) => inserted[id]).join('');
  return `${globals.join('')}<style id="${ELEMENT_ID}" data-ids="${ids.join(' ')}">${rules}</style>`;
}

/** In the browser, a cache that adds only the rules that did not come with the page. */
export function servedStyles(): EmotionCache {
  const cache = createCache({ key: KEY });
  const { ids = '' } = document.getElementById(ELEMENT_ID)!.dataset;
  for (const id of ids.split(' ')) cache.inserted[id] = true;
  return cache;
}
