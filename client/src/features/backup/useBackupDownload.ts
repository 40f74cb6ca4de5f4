import { BACKUP_ROUTE, backupFileName } from '@shared/backup';
import type { BackupValues } from '@shared/validation/backup';
import { useEffect, useRef, useState } from 'react';
import { sessionDoubts } from '../../lib/api/client';
import type { Payload } from '../../lib/api/payload';

interface Downloader {
  /** Returns nothing if the page was left meanwhile. */
  download: (input: BackupValues) => Promise<(Payload & { file?: File }) | undefined>;
  /** In bytes during a download, and otherwise null. The total is not known beforehand. */
  received: number | null;
}

/** The file is handed over only when all of it has come, so half a backup is never saved. */
export function useBackupDownload(): Downloader {
  const [received, setReceived] = useState<number | null>(null);
  const current = useRef<XMLHttpRequest>(null);
  useEffect(() => () => current.current?.abort(), []);

  async function download(input: BackupValues): ReturnType<Downloader['download']> {
    const request = new XMLHttpRequest();
    current.current = request;
    request.open('POST', BACKUP_ROUTE);
    request.setRequestHeader('Content-Type', 'application/json');
    request.responseType = 'blob';
    request.onprogress = ({ loaded }) => setReceived(loaded);
    const ending = await new Promise<ProgressEvent>((resolve) => {
      request.onload = request.onerror = request.onabort = resolve;
      request.send(JSON.stringify(input));
    });
    setReceived(null);
    if (ending.type === 'abort') return undefined;

    const { status } = request;
    const body = request.response as Blob | null;
    if (status === 401 || status === 403) sessionDoubts.next();
    if (body && status === 200) {
      return { userErrors: [], file: new File([body], backupFileName(new Date()), body) };
    }
    const { userErrors } = JSON.parse((await body?.text()) ?? '{}') as Partial<Payload>;
    if (!userErrors) throw new Error('The backup did not arrive');
    return { userErrors };
  }

  return { download, received };
}
