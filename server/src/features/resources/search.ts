import { In } from 'typeorm';
import type { SearchSource } from '../../platform/search/source';
import { TextIndex } from '../../platform/search/text-index';
import { PAGES } from '../../shared/paths';
import { localize } from '../../shared/translations';
import { ResourceRecord } from './resource.entity';
import type { ResourceService } from './resource.service';

const where = { published: true };

export const indexOfResources = (): TextIndex<ResourceRecord> =>
  new TextIndex({
    versions: (db) => db.find(ResourceRecord, { select: { id: true, version: true }, where }),
    load: (db, ids) => db.findBy(ResourceRecord, { ...where, id: In(ids) }),
    wordsOf(resource, language) {
      const { title, description, tags } = localize(resource, language);
      return { title, keywords: tags ?? [], text: description };
    },
  });

export const librarySearch = (resources: ResourceService): SearchSource => ({
  section: 'MEMBERS',
  permission: 'READ_LIBRARY',
  async find(ctx, search) {
    const { nodes } = await resources.list(ctx, { filter: { search } }, 'published');
    return nodes.map(({ localized, fileUrl, externalUrl }) => ({
      title: localized.title,
      text: localized.description,
      language: localized.language,
      ...((fileUrl ?? externalUrl)
        ? { url: fileUrl ?? externalUrl }
        : { path: `/${PAGES.resources}` }),
    }));
  },
});
