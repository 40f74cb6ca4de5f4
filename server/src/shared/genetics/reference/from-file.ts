import { note } from '../notes';
import { referenceFromGenBank } from './from-genbank';
import { referenceFromJson } from './from-json';
import type { ReferenceResult } from './gene-reference';

/** Reads the text of a file that holds either a JSON object or a GenBank record. */
export function readReference(file: string): ReferenceResult {
  const text = file.trim();
  if (!text.startsWith('{')) return referenceFromGenBank(text);
  try {
    return referenceFromJson(JSON.parse(text));
  } catch {
    return { ok: false, problem: note('REFERENCE_MALFORMED') };
  }
}
