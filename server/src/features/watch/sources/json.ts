import { cleanText, SHORT_TEXT } from '../../../shared/validation/fields';
import type { Remark } from '../../variants';

/** A part of a source's reply, in which anything may be missing or of another type. */
export class Json {
  constructor(private readonly value: unknown) {}

  at(...path: string[]): Json {
    return new Json(
      path.reduce((value, key) => (Object(value) as Record<string, unknown>)[key], this.value),
    );
  }

  /** On one line, fit to be stored, and empty if there is none. */
  text(longest = SHORT_TEXT): string {
    const { value } = this;
    const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
    const line = cleanText(text.replace(/[\s\p{Cc}]+/gu, ' '));
    return line.length > longest ? `${cleanText(line.slice(0, longest - 1))}…` : line;
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get items(): Json[] {
    return Array.isArray(this.value) ? this.value.map((item) => new Json(item)) : [];
  }
}

/** What one check of a source brought. */
export interface Harvest<Item> {
  items: Item[];
  /** How many records were read, whether or not they are of use. */
  seen: number;
  remarks: Remark[];
}
