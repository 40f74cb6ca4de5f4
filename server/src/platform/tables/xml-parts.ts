// A workbook is a zip of XML parts. They are read as streams, so that none is ever held whole.
import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { MEGABYTE } from '../../shared/uploads';
import { UnusableFile } from '../unusable-file';
import { notReadable } from './limits';

/** A small zip can unpack to gigabytes. */
const MAX_UNPACKED_MB = 50;
const MAX_PARTS = 10_000;
// The parser holds every open element, and all that it has read since the last tag.
const MAX_DEPTH = 50;
const MAX_BETWEEN_TAGS = MEGABYTE;

export type Attributes = Record<string, string | undefined>;

/** Names of elements come without their prefix. */
export interface Visitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  text?(text: string, parent: string | undefined): void;
  close?(name: string): void;
  hasEnough?(): boolean;
}

export const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

function refuse(error: unknown): never {
  throw error instanceof UnusableFile ? error : notReadable();
}

export class XmlParts {
  private unpacked = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<XmlParts> {
    try {
      const zip = await fromBufferPromise(bytes);
      if (zip.entryCount > MAX_PARTS) throw notReadable();
      const entries = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
      return new XmlParts(zip, entries);
    } catch (error) {
      refuse(error);
    }
  }

  find(pattern: RegExp): string | undefined {
    return [...this.entries.keys()].find((path) => pattern.test(path));
  }

  read(path: string, visitor: Visitor): Promise<void> {
    return this.visit(path, visitor).catch(refuse);
  }

  private async visit(path: string, visitor: Visitor): Promise<void> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw notReadable();
    const parser = new SaxesParser({ xmlns: false, position: false });
    const parents: string[] = [];
    let sinceTag = 0;
    parser.on('opentag', (tag) => {
      const name = tag.name.slice(tag.name.indexOf(':') + 1);
      visitor.open?.(name, tag.attributes, parents.at(-1));
      if (parents.push(name) > MAX_DEPTH) throw notReadable();
      sinceTag = 0;
    });
    parser.on('closetag', () => {
      const name = parents.pop()!;
      visitor.close?.(name);
    });
    parser.on('text', (text) => visitor.text?.(text, parents.at(-1)));
    parser.on('cdata', (text) => visitor.text?.(text, parents.at(-1)));

    const decoder = new TextDecoder();
    for await (const chunk of (await this.zip.openReadStreamPromise(
      entry,
    )) as AsyncIterable<Buffer>) {
      this.unpacked += chunk.length;
      if (this.unpacked > MAX_UNPACKED_MB * MEGABYTE) {
        throw new UnusableFile('table.unpacksTooLarge', { limit: MAX_UNPACKED_MB });
      }
      sinceTag += chunk.length;
      parser.write(decoder.decode(chunk, { stream: true }));
      if (sinceTag > MAX_BETWEEN_TAGS) throw notReadable();
      if (visitor.hasEnough?.()) return;
    }
    parser.close();
  }
}
