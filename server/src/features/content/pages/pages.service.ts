import { In, type EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import {
  SOCIAL_NETWORKS,
  type ContentKind,
  type FactsOf,
} from '../../../shared/validation/content';
import { ContentEntryRecord } from '../entry.entity';
import { isLegalReviewed } from '../legal/legal.service';
import { IN_ORDER, readContent, type Readable } from '../reading';
import type { Site } from './pages.types';

type Flat<Kind extends ContentKind> = Readable<Kind> &
  Readable<Kind>['localized'] & { slug: string };

/** With the reader's words beside the facts. */
export async function readFlat<Kind extends ContentKind>(
  reader: Pick<Context, 'db' | 'language'>,
  kind: Kind,
): Promise<Flat<Kind>[]> {
  const entries = await readContent(reader, kind);
  return entries.map((entry) => ({ ...entry, ...entry.localized }) as Flat<Kind>);
}

/** Every page shows some of this, so it is one small query. */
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
    legalPages: entries.flatMap(({ kind, slug }) => (kind === 'LEGAL_PAGE' && slug) || []),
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
