// A photo or a video says where it was taken, which is often a family's home. The notes are taken
// out and the rest is copied, never decoded, so nothing of the picture is lost.
import { buffer } from 'node:stream/consumers';
import { cleanJpeg } from './jpeg';
import { cleanPng } from './png';
import { cleanVideo } from './video';

export type Medium = 'image' | 'video';

async function* cleanPicture(content: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  const file = await buffer(content);
  const start = file.toString('latin1', 0, 4);
  if (start.startsWith('\xff\xd8')) yield cleanJpeg(file);
  else yield start === '\x89PNG' ? cleanPng(file) : file;
}

export function withoutMetadata(
  medium: Medium | undefined,
  content: AsyncIterable<Buffer>,
): AsyncIterable<Buffer> {
  if (!medium) return content;
  return medium === 'image' ? cleanPicture(content) : cleanVideo(content);
}
