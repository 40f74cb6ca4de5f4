import { firstVersion } from '../../platform/db/records';
import { inFileOrder, readStarterFile, type StarterSet } from '../../platform/db/starter-sets';
import { validateTranslated } from '../../platform/db/translations';
import type { Language } from '../../shared/languages';
import { RESOURCE } from '../../shared/validation/resource';
import { ResourceRecord } from './resource.entity';

interface StarterLink {
  category: string;
  text: Record<Language, object>;
}

export const starterLinks: StarterSet = {
  name: 'resources-1',
  async load(transaction, now) {
    const links = await readStarterFile<StarterLink[]>('resources.json');
    const rows = links.map(({ text: { en, ...translations }, category, ...link }, index) => {
      const input = { ...link, ...en, ...translations, category: category.toUpperCase() };
      const { written, facts } = validateTranslated(RESOURCE, { ...input, published: true });
      return { ...written, ...facts, ...firstVersion(inFileOrder(now, index)) };
    });
    await transaction.insert(ResourceRecord, rows);
  },
};
