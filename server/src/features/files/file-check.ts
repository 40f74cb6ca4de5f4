import type { Readable } from 'node:stream';
import { fileTypeFromStream } from 'file-type';
import { fileProblem, upTo } from '../../platform/http/receive-file';
import { extensionOf, UPLOAD_LIMITS_MB } from '../../shared/uploads';
import { cleanText } from '../../shared/validation/fields';
import type { Medium } from './metadata';

const MAX_NAME_LENGTH = 150;

const PICTURES = { jpg: 'image/jpeg', png: 'image/png', apng: 'image/png' };
const VIDEOS = { mp4: 'video/mp4', m4v: 'video/mp4', mov: 'video/quicktime' };
const WORD = {
  cfb: 'application/msword',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
};

/** By extension, what the content may turn out to be: phones do save a PNG as `.jpg`. */
const MEDIA_TYPES: Record<string, Record<string, string>> = {
  pdf: { pdf: 'application/pdf' },
  doc: WORD,
  docx: WORD,
  jpg: PICTURES,
  jpeg: PICTURES,
  png: PICTURES,
  mp4: VIDEOS,
  mov: VIDEOS,
};

export function mediumOf(name: string): Medium {
  const types = MEDIA_TYPES[extensionOf(name)];
  if (types === PICTURES) return 'image';
  if (types === VIDEOS) return 'video';
  return types === WORD ? 'word' : 'pdf';
}

/** The name as it was, less what could not be a file's name, and short enough for any disk. */
export function safeName(original: string): string {
  const letters = [...cleanText(original).replace(/[\p{Cc}/\\]/gu, '_')];
  const extension = `.${extensionOf(original)}`;
  return letters.length > MAX_NAME_LENGTH
    ? letters.slice(0, MAX_NAME_LENGTH - extension.length).join('') + extension
    : letters.join('');
}

/** Passes the content through, and fails as soon as it passes the limit for its type. */
export function withinLimit(name: string, content: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  const limit = UPLOAD_LIMITS_MB.get(extensionOf(name));
  if (limit === undefined) throw fileProblem('FILE_TYPE_NOT_ALLOWED');
  return upTo(limit, content);
}

export async function mediaTypeOf(name: string, content: Readable): Promise<string> {
  // A file too damaged to be recognised is as wrong as one of another type.
  const found = await fileTypeFromStream(content).catch(() => undefined);
  const failure = content.errored;
  content.destroy();
  if (failure && failure.name !== 'AbortError') throw failure;
  const mediaType = found && MEDIA_TYPES[extensionOf(name)]?.[found.ext];
  if (!mediaType) throw fileProblem('FILE_CONTENT_MISMATCH');
  return mediaType;
}
