import type { Request } from 'express';
import type { HttpRoute } from '../../../platform/feature';
import type { GeneReference } from '../../../shared/genetics';
import type { GeneReferences } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import { orderBy } from '../gene-variant.order';
import { toCsv, toJson, toVcf } from './formats';

type Writer = (variants: GeneVariantRecord[], reference: GeneReference, request: Request) => string;

export function downloadRoutes(references: GeneReferences): HttpRoute[] {
  const route = (extension: string, mediaType: string, write: Writer): HttpRoute => ({
    method: 'get',
    path: `/downloads/variants.${extension}`,
    permission: 'PUBLIC',
    async handle({ db }, request, response) {
      const reference = await references.current(db);
      const variants = await db
        .createQueryBuilder(GeneVariantRecord, 'variant')
        .where('variant.published')
        .orderBy(`(${orderBy('POSITION', 'ASC').key})`)
        .addOrderBy('variant.id')
        .getMany();
      response
        .attachment(`${reference.symbol}-variants.${extension}`)
        .type(mediaType)
        // Asked for anew each time, and answered by its ETag when nothing has changed.
        .set('Cache-Control', 'no-cache')
        .send(write(variants, reference, request));
    },
  });
  return [
    route('csv', 'text/csv', (variants, _reference, { query }) =>
      toCsv(variants, query.separator === 'semicolon' ? ';' : ','),
    ),
    route('json', 'application/json', toJson),
    // Not text/x-vcard, which is what the extension means to an address book.
    route('vcf', 'text/plain', toVcf),
  ];
}
