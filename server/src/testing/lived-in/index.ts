import { indexStarterKnowledge } from '../chat';
import { joinAsStaff } from './accounts';
import { teachAssistant } from './assistant';
import { editContent, editLegalPages } from './content';
import { joinAsFamilies } from './families';
import { writeMail } from './mail';
import { stockLibrary } from './resources';
import { runStudies } from './studies';
import { curateVariants } from './variants';

/**
 * Uses every part of a site through its API, as the subject of a backup. All of it is made up.
 * Returns what its people would keep for themselves: their secrets, and the `ids` of records.
 */
export async function liveIn(site) {
  await indexStarterKnowledge(site);
  const life = { site, ids: {}, secrets: {} };
  Object.assign(life, await joinAsStaff(life));
  // Some join under the first terms, and the rest under later ones.
  life.families = await joinAsFamilies(life, () => editLegalPages(life));
  await runStudies(life);
  await editContent(life);
  await teachAssistant(life);
  await stockLibrary(life);
  await curateVariants(life);
  await writeMail(life);
  await site.takeMail();
  return { ids: life.ids, secrets: life.secrets };
}
