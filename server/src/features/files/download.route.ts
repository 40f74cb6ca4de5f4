import { pipeline } from 'node:stream/promises';
import contentDisposition from 'content-disposition';
import type { Request } from 'express';
import type { HttpRoute } from '../../platform/feature';
import { sendNotFound } from '../../platform/http/plain-page';
import type { ByteRange } from '../../platform/storage/storage';
import type { UploadService } from './upload.service';

const SHOWN_BY_BROWSERS = /^(image|video)\/|^application\/pdf$/;

/** The one range that is asked for. Several, or a malformed one, get the whole file. */
function rangeOf(request: Request, size: number, etag: string): ByteRange | 'outside' | undefined {
  if ((request.get('If-Range') ?? etag) !== etag) return undefined;
  const ranges = request.range(size, { combine: true });
  if (ranges === -1) return 'outside';
  return Array.isArray(ranges) && ranges.type === 'bytes' && ranges.length === 1
    ? ranges[0]
    : undefined;
}

export function downloadRoute(uploads: UploadService): HttpRoute {
  return {
    method: 'get',
    path: '/files/:id{/:name}',
    permission: 'PUBLIC',
    async handle(ctx, request, response) {
      const file = await uploads.find(ctx, String(request.params.id));
      if (!file) return sendNotFound(request, response);

      // A file never changes, but it may be withdrawn, so browsers must ask each time.
      const etag = `"${file.id}"`;
      response.set({ ETag: etag, 'Cache-Control': 'private, no-cache', 'Accept-Ranges': 'bytes' });
      if (request.fresh) return void response.status(304).end();

      const range = rangeOf(request, file.size, etag);
      if (range === 'outside') {
        return void response.set('Content-Range', `bytes */${file.size}`).sendStatus(416);
      }
      const content = await uploads.read(file, range);
      const { start, end } = range ?? { start: 0, end: file.size - 1 };
      if (range) response.status(206).set('Content-Range', `bytes ${start}-${end}/${file.size}`);
      response.set({
        'Content-Type': file.mediaType,
        'Content-Length': end - start + 1,
        'Content-Disposition': contentDisposition(file.name, {
          type: SHOWN_BY_BROWSERS.test(file.mediaType) ? 'inline' : 'attachment',
          fallback: file.name.replace(/[^ -~]/g, '_'),
        }),
      });
      if (request.method === 'HEAD') {
        content.destroy();
        return void response.end();
      }
      await pipeline(content, response).catch((error: NodeJS.ErrnoException) => {
        // A player hangs up every time it seeks.
        if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
      });
    },
  };
}
