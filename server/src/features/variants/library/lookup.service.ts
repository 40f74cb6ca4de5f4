import type { Context } from '../../../platform/access/context';
import { translate } from '../../../platform/messages';
import {
  MAX_TEXT_LENGTH,
  messageKey,
  type FoundVariant,
  type Note,
} from '../../../shared/genetics';
import type { Language } from '../../../shared/languages';
import { cleanText, SHORT_TEXT } from '../../../shared/validation/fields';
import type { GeneReferences } from '../gene-references';
import type { GeneVariantRecord } from '../gene-variant.entity';
import type { GeneVariantLookup, GeneVariantReading, Outcome } from './lookup.types';
import { findMatches } from './matching';
import { combinationOf, MAX_NAMES, readNames, standardName } from './read-names';

type Matched = FoundVariant & { matches: GeneVariantRecord[] };

function outcomeOf(name: Matched): Outcome {
  if (name.otherGene) return 'OTHER_GENE';
  if (!standardName(name)) return name.candidates.length > 0 ? 'AMBIGUOUS' : 'UNREADABLE';
  if (name.matches.length === 0) return 'NOT_LISTED';
  if (name.cdna) return 'SAME_DNA';
  return name.protein ? 'SAME_PROTEIN' : 'SAME_RS_ID';
}

function readingOf(name: Matched, language: Language): GeneVariantReading {
  const say = ({ code, values }: Note): string => translate(language, messageKey(code), values);
  const isContradiction = ({ code }: Note): boolean => code === 'PROTEIN_CONTRADICTS';
  const isInOutcome = ({ code }: Note): boolean =>
    name.matches.length > 0 && (code === 'PROTEIN_ONLY' || code === 'RS_ID_ONLY');
  const readAs = standardName(name);
  return {
    outcome: outcomeOf(name),
    input: name.input.slice(0, SHORT_TEXT),
    readAs,
    proteinChange: readAs && name.protein,
    mutationType: readAs ? name.type : null,
    candidates: name.candidates,
    repairs: name.repairs.map(say),
    problems: [...name.problems, ...name.notes.filter(isContradiction)].map(say),
    remarks: name.notes.filter((note) => !isContradiction(note) && !isInOutcome(note)).map(say),
    matches: name.matches,
  };
}

function tooMuch(language: Language): GeneVariantReading {
  const limits = { names: MAX_NAMES, characters: MAX_TEXT_LENGTH };
  return {
    ...{ outcome: 'UNREADABLE', input: '', readAs: null, proteinChange: null, mutationType: null },
    ...{ candidates: [], repairs: [], remarks: [], matches: [] },
    problems: [translate(language, 'lookup.tooMuch', limits)],
  };
}

/** What people look up is health data: nothing here may log or keep it. */
export class LookupService {
  constructor(private readonly references: GeneReferences) {}

  async lookUp(
    { db, language }: Context,
    texts: string[],
    isWanted: (name: FoundVariant) => boolean = () => true,
  ): Promise<GeneVariantLookup> {
    const reference = await this.references.current(db);
    const names = readNames(texts.map(cleanText), reference);
    if (!names) {
      return {
        status: 'UNREADABLE',
        matches: [],
        readings: [tooMuch(language)],
        combination: null,
      };
    }

    const matched: Matched[] = [];
    for (const name of names.filter(isWanted)) {
      matched.push({ ...name, matches: await findMatches(db, name, reference) });
    }
    const byId = new Map(matched.flatMap(({ matches }) => matches.map((it) => [it.id, it])));
    const wasRead = matched.some((name) => name.otherGene || standardName(name));
    return {
      status: byId.size > 0 ? 'FOUND' : wasRead ? 'NOT_FOUND' : 'UNREADABLE',
      matches: [...byId.values()],
      readings: matched.map((name) => readingOf(name, language)),
      combination: combinationOf(matched),
    };
  }
}
