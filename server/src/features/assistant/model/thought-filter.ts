/** Each opening tag, in lower case, with the tag that closes it. */
const CLOSING = new Map([
  ['<think>', '</think>'],
  ['<thinking>', '</thinking>'],
  ['<thought>', '</thought>'],
  ['<reasoning>', '</reasoning>'],
  ['[think]', '[/think]'],
]);
const TAGS = [...CLOSING].flat();
const TAG = new RegExp(`(${TAGS.join('|').replace(/[[\]]/g, '\\$&')})`, 'i');

/** The end of a text, if the next piece could make a tag of it. */
function unfinishedTag(text: string): string {
  const end = /[<[][^<>[\]]*$/.exec(text)?.[0] ?? '';
  return TAGS.some((tag) => tag.startsWith(end.toLowerCase())) ? end : '';
}

/** Takes a model's thinking out of its reply, wherever the pieces of the stream are cut. */
export class ThoughtFilter {
  /** A thought has ended that no tag had opened, so what was let through was no reply. */
  hasLeaked = false;
  /** The tag that will end the present thought. */
  private awaited: string | undefined;
  private unread = '';
  private held = '';
  private hasWritten = false;

  /**
   * Some servers put the opening tag in the prompt. If that may be so, text is held until a tag,
   * or the end, shows what it was.
   */
  constructor(private mayBeThinking = false) {}

  /** Returns what may be shown now. */
  push(piece: string): string {
    const text = this.unread + piece;
    this.unread = unfinishedTag(text);
    const parts = text.slice(0, text.length - this.unread.length).split(TAG);
    const shown = parts.map((part, at) =>
      at % 2 ? this.readTag(part.toLowerCase()) : this.readText(part),
    );
    return this.hasLeaked ? '' : shown.join('');
  }

  /** The server sends thinking in a field of its own, so the text need not wait. */
  thinksElsewhere(): void {
    if (this.held === '') this.mayBeThinking = false;
  }

  /** Returns what was held back, and has turned out to be part of the reply. */
  end(): string {
    return this.awaited ? '' : this.write(this.held + this.unread);
  }

  private readText(text: string): string {
    if (this.mayBeThinking) this.held += text;
    return this.mayBeThinking || this.awaited ? '' : this.write(text);
  }

  private readTag(tag: string): string {
    if (this.awaited) {
      if (tag === this.awaited) this.awaited = undefined;
      return '';
    }
    this.awaited = CLOSING.get(tag);
    const before = this.awaited ? this.write(this.held) : '';
    if (!this.awaited && this.hasWritten) this.hasLeaked = true;
    this.mayBeThinking = false;
    this.held = '';
    return before;
  }

  private write(text: string): string {
    const shown = this.hasWritten ? text : text.trimStart();
    this.hasWritten ||= shown !== '';
    return shown;
  }
}
