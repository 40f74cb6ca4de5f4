import { In, JsonContains, type EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { LANGUAGES } from '../../../shared/languages';
import type { Licence } from '../../../shared/research';
import { localize } from '../../../shared/translations';
import {
  SOCIAL_NETWORKS,
  type ContentKind,
  type FactsOf,
} from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';
import { isLegalReviewed } from '../legal/legal.service';
import { flat, IN_ORDER, publishedEntries, type EntryOf } from '../reading';
import { withTreatment } from '../research/treatment';
import { entryBySlug } from '../slugs';
import type { ContentPage, PageLink, Site } from './pages.types';

/** Under its present slug, which is how a caller sees that it has moved. */
export async function readPage(
  { db, language }: Context,
  slug: string,
): Promise<ContentPage | null> {
  const entry = await entryBySlug(db, { kind: 'PAGE', published: true }, slug);
  return entry ? flat((await withTreatment(db, [entry]))[0] as EntryOf<'PAGE'>, language) : null;
}

/** In every language, as the footer outlives a change of language. */
async function readFooterPages(db: EntityManager): Promise<PageLink[]> {
  const pages = await db.find(ContentEntryRecord, {
    where: { kind: 'PAGE', published: true, facts: JsonContains({ inFooter: true }) },
    order: IN_ORDER,
  });
  return (pages as EntryOf<'PAGE'>[]).map((page) => ({
    slug: page.slug,
    titles: LANGUAGES.map((shownIn) => {
      const { title, language } = localize(page, shownIn);
      return { shownIn, title, language };
    }),
  }));
}

/** Every page shows some of this, so it reads little. */
export async function readSite(db: EntityManager): Promise<Site> {
  const entries = await db.find(ContentEntryRecord, {
    select: { kind: true, slug: true, facts: true },
    where: { kind: In(['SETTINGS', 'FUNDING', 'LEGAL_PAGE']) },
    order: IN_ORDER,
  });
  const factsOf = <Kind extends ContentKind>(wanted: Kind): FactsOf<Kind> | undefined =>
    entries.find(({ kind }) => kind === wanted)?.facts;

  const settings = factsOf('SETTINGS');
  const { organisationName: name, organisationEmail: email } = settings ?? {};
  return {
    organisation:
      name && email ? { name, email, address: settings?.organisationAddress ?? null } : null,
    donationUrl: settings?.donationUrl ?? null,
    socialLinks: SOCIAL_NETWORKS.flatMap((network) => {
      const url = settings?.[network];
      return url ? { network, url } : [];
    }),
    funding: factsOf('FUNDING') ?? null,
    legalPages: entries.flatMap(({ kind, slug }) => (kind === 'LEGAL_PAGE' ? slug : [])),
    footerPages: await readFooterPages(db),
  };
}

export async function launchFacts(
  db: EntityManager,
): Promise<{ organisationNamed: boolean; donationLinkSet: boolean; legalReviewed: boolean }> {
  const { organisation, donationUrl } = await readSite(db);
  return {
    organisationNamed: organisation !== null,
    donationLinkSet: donationUrl !== null,
    legalReviewed: await isLegalReviewed(db),
  };
}

/** That of the site's own curation, once an admin has chosen one. */
export async function dataLicence(db: EntityManager): Promise<Licence | null> {
  const [settings] = await publishedEntries(db, 'SETTINGS');
  return settings?.facts.dataLicence ?? null;
}
