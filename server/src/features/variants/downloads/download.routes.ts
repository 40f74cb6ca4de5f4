import contentDisposition from 'content-disposition';
import { countRead } from '../../../platform/access/read-limit';
import type { HttpRoute } from '../../../platform/feature';
import type { ResponseCache } from '../../../platform/http/response-cache';
import type { GeneReference } from '../../../shared/genetics';
import type { GeneReferences } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import { orderBy } from '../gene-variant.order';
import { toCsv, toJson, toVcf } from './formats';

type Writer = (
  variants: GeneVariantRecord[],
  reference: GeneReference,
  separator: ',' | ';',
) => string;

export function downloadRoutes(references: GeneReferences, cache: ResponseCache): HttpRoute[] {
  const route = (extension: string, mediaType: string, write: Writer): HttpRoute => ({
    method: 'get',
    path: `/downloads/variants.${extension}`,
    permission: 'PUBLIC',
    handle(ctx, request, response) {
      const { db } = ctx;
      const separator = request.query.separator === 'semicolon' ? ';' : ',';
      return cache.send(request, response, ['variants', extension, separator], async () => {
        await countRead(ctx, 'wholeList');
        const reference = await references.current(db);
        const variants = await db
          .createQueryBuilder(GeneVariantRecord, 'variant')
          .where('variant.published')
          .orderBy(`(${orderBy('POSITION', 'ASC').key})`)
          .addOrderBy('variant.id')
          .getMany();
        const headers = {
          'Content-Disposition': contentDisposition(`${reference.symbol}-variants.${extension}`),
          'Content-Type': mediaType,
          // Asked for anew each time, and answered by its ETag when nothing has changed.
          'Cache-Control': 'no-cache',
        };
        const body = write(variants, reference, separator);
        return { status: 200, headers, body, isCacheable: true };
      });
    },
  });
  return [
    route('csv', 'text/csv', (variants, _reference, separator) => toCsv(variants, separator)),
    route('json', 'application/json', toJson),
    // Not text/x-vcard, which is what the extension means to an address book.
    route('vcf', 'text/plain', toVcf),
  ];
}
