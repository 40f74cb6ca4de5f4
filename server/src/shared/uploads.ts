import type { Problem } from './validation/problems';

export const MEGABYTE = 1_048_576;

export const DOCUMENT_LIMIT_MB = 25;
export const VIDEO_LIMIT_MB = 200;

/** The file types that a resource may have, with the size limit of each in megabytes. */
export const UPLOAD_LIMITS_MB: ReadonlyMap<string, number> = new Map([
  ['pdf', DOCUMENT_LIMIT_MB],
  ['doc', DOCUMENT_LIMIT_MB],
  ['docx', DOCUMENT_LIMIT_MB],
  ['jpg', DOCUMENT_LIMIT_MB],
  ['jpeg', DOCUMENT_LIMIT_MB],
  ['png', DOCUMENT_LIMIT_MB],
  ['mp4', VIDEO_LIMIT_MB],
  ['mov', VIDEO_LIMIT_MB],
]);

export function extensionOf(fileName: string): string {
  return /\.([^.]+)$/.exec(fileName.trim())?.[1]?.toLowerCase() ?? '';
}

/** What can be told from a file's name and size, before any of it is sent. */
export function fileProblemOf({ name, size }: { name: string; size: number }): Problem | null {
  const limit = UPLOAD_LIMITS_MB.get(extensionOf(name));
  if (limit === undefined) return { code: 'FILE_TYPE_NOT_ALLOWED', field: 'file' };
  if (size > limit * MEGABYTE) return { code: 'FILE_TOO_LARGE', field: 'file', limit };
  return size === 0 ? { code: 'FILE_EMPTY', field: 'file' } : null;
}
