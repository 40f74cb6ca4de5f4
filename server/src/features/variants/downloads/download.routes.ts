import contentDisposition from 'content-disposition';
import { countRead } from '../../../platform/access/read-limit';
import type { HttpRoute, Platform } from '../../../platform/feature';
import { sendNotFound } from '../../../platform/http/plain-page';
import {
  DOWNLOAD_FORMATS,
  downloadPath,
  type DownloadFormat,
} from '../../../shared/variant-downloads';
import { GeneReferences } from '../gene-references';
import { ReleaseService } from '../releases/release.service';
import { currentEdition } from './edition';
import { FORMATS } from './formats';

export function downloadRoutes(
  references: GeneReferences,
  releases: ReleaseService,
  { cache, clock }: Platform,
): HttpRoute[] {
  const headersOf = (format: DownloadFormat, name: string): Record<string, string> => ({
    'Content-Disposition': contentDisposition(`${name}.${format}`),
    'Content-Type': FORMATS[format].mediaType,
    // Asked for anew each time, and answered by its ETag when nothing has changed.
    'Cache-Control': 'no-cache',
  });

  const current = (format: DownloadFormat): HttpRoute => ({
    method: 'get',
    path: downloadPath(format),
    permission: 'PUBLIC',
    handle(ctx, request, response) {
      const separator = request.query.separator === 'semicolon' ? ';' : ',';
      return cache.send(request, response, ['variants', format, separator], async () => {
        await countRead(ctx, 'wholeList');
        const edition = await currentEdition(ctx.db, references, clock.now());
        const headers = headersOf(format, `${edition.reference.symbol}-variants`);
        return {
          status: 200,
          headers,
          body: FORMATS[format].write(edition, separator),
          sameFor: 'anyone',
        };
      });
    },
  });

  const released = (format: DownloadFormat): HttpRoute => ({
    method: 'get',
    path: downloadPath(format, ':name'),
    permission: 'PUBLIC',
    async handle(ctx, request, response) {
      await countRead(ctx, 'wholeList');
      const name = String(request.params.name);
      const file = await releases.file(ctx.db, name, format);
      if (!file) return sendNotFound(request, response);
      const { symbol } = await references.current(ctx.db);
      response.set(headersOf(format, `${symbol}-variants-${name}`)).send(file);
    },
  });

  return [...DOWNLOAD_FORMATS.map(current), ...DOWNLOAD_FORMATS.map(released)];
}
