import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import express from 'express';
import { MINUTE, type Clock } from '../../platform/clock';
import type { HttpRoute } from '../../platform/feature';
import { ignoreHangUp } from '../../platform/http/hang-up';
import { BACKUP_ROUTE, backupFileName } from '../../shared/backup';
import type { BackupService } from './backup.service';

/** A stalled download would otherwise keep the next one waiting, and deleted files on disk. */
const LONGEST_STALL = 2 * MINUTE;

const readJson = promisify(express.json({ limit: '10kb' }));

/** Outside GraphQL, nothing has checked the types. A field that is not text counts as missing. */
function textFieldsOf(body: unknown): object {
  const fields = Object.entries(body ?? {});
  return Object.fromEntries(fields.filter(([, value]) => typeof value === 'string'));
}

export function downloadRoute(backups: BackupService, clock: Clock): HttpRoute {
  return {
    method: 'post',
    path: BACKUP_ROUTE,
    permission: 'DOWNLOAD_BACKUP',
    async handle(ctx, request, response) {
      await readJson(request, response);
      await backups
        .download(ctx, textFieldsOf(request.body), (file) => {
          response.attachment(backupFileName(clock.now())).type('application/octet-stream');
          response.set({ 'Cache-Control': 'no-store, no-transform', 'X-Accel-Buffering': 'no' });
          response.setTimeout(LONGEST_STALL);
          return pipeline(file, response, { end: false });
        })
        .catch(ignoreHangUp);
      response.end(); // Only now, so that the page finds this backup noted.
    },
  };
}
