import { PAGES } from '@shared/paths';
import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import { withMessages } from '../lib/messages';
import type { MessageFile } from '../ui/useText';
import type { PageInfo } from './page-info';

type Load = () => Promise<{ default: ComponentType }>;

export const onDemand =
  (load: Load): RouteObject['lazy'] =>
  async () => ({ Component: (await load()).default });

/** `files` are those of `locales/` that the page shows, which `npm run lint:messages` checks. */
export function page(
  name: keyof typeof PAGES,
  files: MessageFile[],
  load: Load,
  info: PageInfo,
): RouteObject {
  const code: Load = () => withMessages(files, load());
  return { path: PAGES[name], lazy: onDemand(code), handle: info };
}
