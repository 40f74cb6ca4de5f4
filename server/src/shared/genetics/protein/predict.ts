import { MAYBE_STOP, SOME_RESIDUE, STOP, translateCodon } from '../bases';
import type { Gene } from '../reference/gene';
import { upToStop, type ProteinChange, type Residue } from './protein-name';

/** Replaces the bases from `start` up to, not including, `end`. The A of the start codon is 0. */
export interface CodingEdit {
  start: number;
  end: number;
  inserted: string;
  /** A pure insertion that is not a copy of its neighbours. */
  isNewSequence: boolean;
}

export interface Prediction {
  change: ProteinChange;
  /** False if unknown bases hide a residue that the name would spell. */
  nameable: boolean;
  /** False if unknown bases hide where the new protein ends. */
  complete: boolean;
}

export function predictProtein(gene: Gene, edit: CodingEdit): Prediction {
  const mutant = new Mutant(gene, edit);
  const { change, complete = true } = mutant.describe();
  const spelled = (change.start?.letter ?? '') + (change.end?.letter ?? '') + change.inserted;
  const nameable = !spelled.includes(SOME_RESIDUE) && !spelled.includes(MAYBE_STOP);
  return { change, nameable, complete };
}

interface Description {
  change: ProteinChange;
  complete?: boolean;
}

/** The changed transcript, translated only as far as its name needs. Residues count from 0. */
class Mutant {
  private readonly original: string;
  private readonly firstCodon: number;
  /** From the first touched codon to the end of the transcript. */
  private readonly bases: string;
  /** Residues gained; not a whole number if the frame shifts. */
  private readonly growth: number;
  /** The first original codon after the edit. */
  private readonly resumesAt: number;
  private readonly keepsFrameAndStop: boolean;

  constructor(
    gene: Gene,
    private readonly edit: CodingEdit,
  ) {
    const { sequence, cdsStart } = gene.reference;
    const { start, end, inserted } = edit;
    this.original = gene.protein;
    this.firstCodon = Math.floor(start / 3);
    const before = sequence.slice(cdsStart - 1 + this.firstCodon * 3, cdsStart - 1 + start);
    this.bases = before + inserted + sequence.slice(cdsStart - 1 + end);
    this.growth = (inserted.length - (end - start)) / 3;
    this.resumesAt = Math.ceil(end / 3);
    this.keepsFrameAndStop = Number.isInteger(this.growth) && this.resumesAt < gene.protein.length;
  }

  describe(): Description {
    let index = this.firstCodon;
    while (this.at(index) === this.original[index]) {
      const unchangedOnwards = this.growth === 0 && index + 1 >= this.resumesAt;
      if (unchangedOnwards || this.original[index] === STOP) return { change: this.silent() };
      index++;
    }
    if (index === 0) return { change: { kind: '?', start: this.residue(0), inserted: '' } };
    return this.keepsFrameAndStop ? { change: this.inFrame(index) } : this.withNewEnd(index);
  }

  /** Empty past the end of the transcript. */
  private at(index: number): string {
    if (this.keepsFrameAndStop && index >= this.resumesAt + this.growth) {
      return this.original.charAt(index - this.growth);
    }
    return translateCodon(this.bases, (index - this.firstCodon) * 3);
  }

  private residue(index: number): Residue {
    return { letter: this.original.charAt(index), position: index + 1 };
  }

  /** A change to the original residues from `from` up to, not including, `to`. */
  private over(
    kind: ProteinChange['kind'],
    from: number,
    to: number,
    inserted = '',
  ): ProteinChange {
    const end = to - from > 1 ? this.residue(to - 1) : undefined;
    return { kind, start: this.residue(from), end, inserted };
  }

  private silent(): ProteinChange {
    const to = Math.max(this.firstCodon + 1, Math.min(this.resumesAt, this.original.length));
    return this.over('=', this.firstCodon, to);
  }

  private inFrame(first: number): ProteinChange {
    const { growth, original } = this;
    const shortest = Math.max(first, first - growth);
    let end = Math.max(this.resumesAt, shortest);
    while (end > shortest && original[end - 1] === this.at(end - 1 + growth)) end--;
    let added = '';
    for (let index = first; index < end + growth; index++) added += this.at(index);

    const inserted = upToStop(added);
    if (inserted === STOP) return this.over('sub', first, first + 1, STOP);
    if (!inserted) return this.over('del', first, end);
    if (end > first) {
      const isSubstitution = end - first === 1 && inserted.length === 1;
      return this.over(isSubstitution ? 'sub' : 'delins', first, end, inserted);
    }
    return original.endsWith(inserted, first)
      ? this.over('dup', first - inserted.length, first)
      : this.over('ins', first - 1, first + 1, inserted);
  }

  /** The frame shifts or the stop codon is touched, so translation runs on to a new stop. */
  private withNewEnd(first: number): Description {
    const { original, edit } = this;
    let tail = '';
    let last: string;
    do {
      last = this.at(first + tail.length);
      tail += last;
    } while (last && last !== STOP && last !== MAYBE_STOP);

    if (tail === STOP) return { change: this.over('sub', first, first + 1, STOP) };
    const stops = last === STOP;
    const complete = last !== MAYBE_STOP;
    const inserted = tail.charAt(0) || MAYBE_STOP;
    const start = this.residue(first);
    if (start.letter === STOP) {
      const stopAt = stops ? tail.length - 1 : undefined;
      // If the changed codon may still be a stop, it is not known to be an extension.
      const kind = inserted === MAYBE_STOP ? 'sub' : 'ext';
      return { change: { kind, start, inserted, stopAt }, complete };
    }

    // A stop among the inserted bases ends the protein before the frame can matter.
    const stopIsInserted = stops && (first + tail.length) * 3 <= edit.start + edit.inserted.length;
    if (edit.isNewSequence && stopIsInserted) {
      return first >= this.resumesAt
        ? { change: this.over('ins', first - 1, first + 1, tail) }
        : { change: this.over('delins', first, first + 1, tail) };
    }
    if (Number.isInteger(this.growth) && this.resumesAt === original.length) {
      return { change: this.over('delins', first, original.length, tail || MAYBE_STOP), complete };
    }
    const stopAt = stops ? tail.length : undefined;
    return { change: { kind: 'fs', start, inserted, stopAt }, complete };
  }
}
