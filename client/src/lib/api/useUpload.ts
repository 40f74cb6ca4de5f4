import { LOCALES } from '@shared/languages';
import type { Problem } from '@shared/validation/problems';
import { useEffect, useRef, useState } from 'react';
import { useLanguage } from '../paths';
import { sessionDoubts } from './client';
import { doubtOf, sendOnce, type Doubt, type Reply } from './send-once';

/** What the route answered, or what was wrong with the file. With a `doubt`, it may have arrived. */
export type Uploaded<Answer> =
  { answer: Answer; userErrors?: undefined } | { userErrors: Problem[]; doubt?: Doubt };

const FAILED: { userErrors: Problem[] } = {
  userErrors: [{ code: 'UPLOAD_FAILED', field: 'file' }],
};

interface Uploader<Answer> {
  upload: (file: File) => Promise<Uploaded<Answer> | 'cancelled'>;
  /** From 0 to 1 during an upload, and otherwise null. */
  progress: number | null;
}

/** Posts a file as a form. XMLHttpRequest, as `fetch` reports no progress. Unmounting cancels it. */
export function useUpload<Answer>(url: string): Uploader<Answer> {
  const [progress, setProgress] = useState<number | null>(null);
  const language = useLanguage();
  const current = useRef<XMLHttpRequest>(null);
  useEffect(() => () => current.current?.abort(), []);

  const post = (request: XMLHttpRequest, file: File, key: string): Promise<Reply> =>
    new Promise((resolve) => {
      request.open('POST', url);
      request.setRequestHeader('Accept-Language', LOCALES[language]);
      request.setRequestHeader('Idempotency-Key', key);
      request.responseType = 'json';
      request.upload.onprogress = ({ loaded, total }) => setProgress(loaded / total);
      request.onloadend = () => {
        setProgress(null);
        const { status } = request;
        if (status === 401 || status === 403) sessionDoubts.next();
        resolve({ status, body: (request.response || null) as Reply['body'] });
      };

      const form = new FormData();
      form.append('file', file);
      setProgress(0);
      request.send(form);
    });

  const upload: Uploader<Answer>['upload'] = (file) =>
    new Promise((resolve) => {
      const request = new XMLHttpRequest();
      current.current = request;
      request.onabort = () => resolve('cancelled');
      const subject = JSON.stringify([url, file.name, file.size, file.lastModified]);
      sendOnce(subject, subject, (key) => post(request, file, key)).then(
        ({ status, body }) => {
          if (body && status < 300) resolve({ answer: body as Answer });
          else resolve(body?.userErrors ? { userErrors: body.userErrors } : FAILED);
        },
        (error: unknown) => resolve({ ...FAILED, doubt: doubtOf(error) }),
      );
    });

  return { upload, progress };
}
