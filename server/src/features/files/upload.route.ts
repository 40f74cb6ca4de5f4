import type { HttpRoute } from '../../platform/feature';
import { receiveFile } from '../../platform/http/receive-file';
import { VIDEO_LIMIT_MB } from '../../shared/uploads';
import type { UploadService } from './upload.service';

export function uploadRoute(uploads: UploadService): HttpRoute {
  return {
    method: 'post',
    path: '/api/uploads',
    permission: 'MANAGE_RESOURCES',
    async handle(ctx, request, response) {
      const file = await receiveFile(request, response, {
        limit: VIDEO_LIMIT_MB,
        read: (name, content) => uploads.receive(ctx, name, content),
        discard: (stored) => uploads.discard(ctx.db, stored.id),
      });
      response.status(201).json(await uploads.keepOnce(ctx, file));
    },
  };
}
