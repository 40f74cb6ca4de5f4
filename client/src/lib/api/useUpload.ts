import { LOCALES } from '@shared/languages';
import type { Problem } from '@shared/validation/problems';
import { useEffect, useRef, useState } from 'react';
import { useLanguage } from '../paths';
import { sessionDoubts } from './client';

/** What the route answered, or what was wrong with the file. */
export type Uploaded<Answer> =
  { answer: Answer; userErrors?: undefined } | { userErrors: Problem[] };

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

  const upload: Uploader<Answer>['upload'] = (file) =>
    new Promise((resolve) => {
      const request = new XMLHttpRequest();
      current.current = request;
      request.open('POST', url);
      request.setRequestHeader('Accept-Language', LOCALES[language]);
      request.responseType = 'json';
      request.upload.onprogress = ({ loaded, total }) => setProgress(loaded / total);
      request.onabort = () => resolve('cancelled');
      request.onloadend = () => {
        setProgress(null);
        const { status } = request;
        const body = request.response as (Answer & { userErrors?: Problem[] }) | null;
        if (status === 401 || status === 403) sessionDoubts.next();
        if (body && status < 300) resolve({ answer: body });
        else resolve(body?.userErrors ? { userErrors: body.userErrors } : FAILED);
      };

      const form = new FormData();
      form.append('file', file);
      setProgress(0);
      request.send(form);
    });

  return { upload, progress };
}
