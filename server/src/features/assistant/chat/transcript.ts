/** Where a reply goes. Once it is open, a question can no longer be refused. */
export interface ReplySink {
  open(): void;
  write(text: string): void;
  cancelled: AbortSignal;
}

/** Sends a reply in pieces, and keeps what was sent for the log. */
export class Transcript {
  text = '';
  private gap = '';

  constructor(readonly sink: ReplySink) {}

  add(piece: string): void {
    if (this.sink.cancelled.aborted || piece === '') return;
    this.sink.write(this.gap + piece);
    this.text += this.gap + piece;
    this.gap = '';
  }

  addParagraphs(...texts: string[]): void {
    for (const paragraph of texts.flatMap((text) => text.split('\n\n')).filter(Boolean)) {
      if (this.text) this.gap = '\n\n';
      this.add(paragraph);
      this.gap = '\n\n';
    }
  }
}
