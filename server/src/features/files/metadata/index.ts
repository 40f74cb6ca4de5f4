// A photo or a video says where it was taken, which is often a family's home. The notes are taken
// out and the rest is copied, never decoded, so nothing of the picture is lost.
import { buffer } from 'node:stream/consumers';
import { UnusableFile } from '../../../platform/unusable-file';
import { cleanPdf, pdfMayHidePlace, wordFileNamesPlace } from './documents';
import { cleanJpeg } from './jpeg';
import { cleanPng } from './png';
import { cleanVideo, hasSensorTrack } from './video';

export type Medium = 'image' | 'video' | 'pdf' | 'word';

type Content = AsyncIterable<Buffer>;

function cleanPicture(file: Buffer): Buffer {
  const start = file.toString('latin1', 0, 4);
  if (start.startsWith('\xff\xd8')) return cleanJpeg(file);
  return start === '\x89PNG' ? cleanPng(file) : file;
}

export async function* withoutMetadata(medium: Medium, content: Content): Content {
  if (medium === 'image') yield cleanPicture(await buffer(content));
  else if (medium === 'pdf') yield cleanPdf(await buffer(content));
  else yield* medium === 'video' ? cleanVideo(content) : content;
}

/** Where taking the place out could spoil the file: the refusal that says how to save one without it. */
export async function keptPlaceIn(
  medium: Medium,
  read: () => Promise<Content>,
): Promise<UnusableFile | null> {
  if (medium === 'word' && (await wordFileNamesPlace(await read()))) {
    return new UnusableFile('upload.placeInWord');
  }
  if (medium === 'pdf' && (await pdfMayHidePlace(await read()))) {
    return new UnusableFile('upload.placeInPdf');
  }
  if (medium === 'video' && (await hasSensorTrack(await read()))) {
    return new UnusableFile('upload.routeInVideo');
  }
  return null;
}
