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
import { namesAVariant } from './explain';
import { findMatches } from './matching';
import { combinationOf, MAX_NAMES, readNames, standardName, type Setting } from './read-names';

type Matched = FoundVariant & { matches: GeneVariantRecord[] };

function outcomeOf(name: Matched): Outcome {
  if (name.otherGene) return 'OTHER_GENE';
  const standard = standardName(name);
  if (name.matches.length === 0) {
    if (standard) return 'NOT_LISTED';
    return name.candidates.length > 0 ? 'AMBIGUOUS' : 'UNREADABLE';
  }
  if (standard && standard === name.protein) return 'SAME_PROTEIN';
  return standard && standard === name.rsId ? 'SAME_RS_ID' : 'SAME_DNA';
}

function readingOf(name: Matched, language: Language): GeneVariantReading {
  const say = ({ code, values }: Note): string => translate(language, messageKey(code), values);
  const isContradiction = ({ code }: Note): boolean => code === 'PROTEIN_CONTRADICTS';
  const isInOutcome = ({ code }: Note): boolean =>
    name.matches.length > 0 &&
    (code === 'PROTEIN_ONLY' || code === 'RS_ID_ONLY' || code === 'UNREADABLE');
  const readAs = standardName(name);
  return {
    outcome: outcomeOf(name),
    input: name.input.slice(0, SHORT_TEXT),
    readAs,
    proteinChange: readAs && name.protein,
    mutationType: readAs ? name.type : null,
    candidates: name.candidates,
    repairs: name.repairs.map(say),
    problems: [...name.problems, ...name.notes.filter(isContradiction)]
      .filter((note) => !isInOutcome(note))
      .map(say),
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
    setting: Setting = 'page',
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
    for (const name of setting === 'page' ? names : names.filter(namesAVariant)) {
      matched.push({ ...name, matches: await findMatches(db, name, reference) });
    }
    const byId = new Map(matched.flatMap(({ matches }) => matches.map((it) => [it.id, it])));
    const wasRead = matched.some((name) => name.otherGene || standardName(name));
    return {
      status: byId.size > 0 ? 'FOUND' : wasRead ? 'NOT_FOUND' : 'UNREADABLE',
      matches: [...byId.values()],
      readings: matched.map((name) => readingOf(name, language)),
      combination: combinationOf(matched, setting),
    };
  }
}
