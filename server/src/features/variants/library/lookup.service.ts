import type { Context } from '../../../platform/access/context';
import { messageKey } from '../../../platform/genetics-messages';
import { translate } from '../../../platform/messages';
import type { Note } from '../../../shared/genetics';
import type { Language } from '../../../shared/languages';
import { isLargeDeletion, standardName } from '../../../shared/report';
import { cleanText, SHORT_TEXT } from '../../../shared/validation/fields';
import { MAX_REPORT_LENGTH } from '../../../shared/validation/variant-lookup';
import type { GeneReferences } from '../gene-references';
import { namesAVariant } from './explain';
import type { GeneVariantLookup, GeneVariantReading, Outcome } from './lookup.types';
import { findMatches, type Matches } from './matching';
import { MAX_NAMES, readNames, type TypedName } from './read-names';

/** A look-up holds one person's result. A conversation may be about anyone's. */
type Setting = 'lookup' | 'conversation';

type Matched = TypedName & Matches;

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
    isLargeDeletion: isLargeDeletion(name),
    answer: name.answer,
    candidates: name.candidates,
    repairs: name.repairs.map(say),
    problems: [...name.problems, ...name.notes.filter(isContradiction)]
      .filter((note) => !isInOutcome(note))
      .map(say)
      .concat(name.recordsDisagree ? [translate(language, 'lookup.recordsDisagree')] : []),
    remarks: name.notes.filter((note) => !isContradiction(note) && !isInOutcome(note)).map(say),
    matches: name.matches,
  };
}

function tooMuch(language: Language): GeneVariantReading {
  const limits = { names: MAX_NAMES, characters: MAX_REPORT_LENGTH };
  return {
    ...{ outcome: 'UNREADABLE', input: '', readAs: null, proteinChange: null, mutationType: null },
    ...{
      isLargeDeletion: false,
      answer: null,
      candidates: [],
      repairs: [],
      remarks: [],
      matches: [],
    },
    problems: [translate(language, 'lookup.tooMuch', limits)],
  };
}

/** What people look up is health data: nothing here may log or keep it. */
export class LookupService {
  constructor(private readonly references: GeneReferences) {}

  /** For the browser, which reads reports itself. */
  async reference({ db }: Context): Promise<string> {
    return JSON.stringify(await this.references.current(db));
  }

  async lookUp(
    { db, language }: Context,
    texts: string[],
    setting: Setting = 'lookup',
  ): Promise<GeneVariantLookup> {
    const reference = await this.references.current(db);
    const read = readNames(texts.map(cleanText), reference);
    if (!read) {
      return {
        status: 'UNREADABLE',
        matches: [],
        readings: [tooMuch(language)],
        combination: null,
      };
    }

    const { names, combination, isBare } = read;
    const matched: Matched[] = [];
    for (const name of setting === 'lookup' ? names : names.filter(namesAVariant)) {
      matched.push({ ...name, ...(await findMatches(db, name, reference)) });
    }
    const byId = new Map(matched.flatMap(({ matches }) => matches.map((it) => [it.id, it])));
    const wasRead = matched.some((name) => name.otherGene || standardName(name));
    return {
      status: byId.size > 0 ? 'FOUND' : wasRead ? 'NOT_FOUND' : 'UNREADABLE',
      matches: [...byId.values()],
      readings: matched.map((name) => readingOf(name, language)),
      combination: combination && isBare && setting === 'conversation' ? 'UNCLEAR' : combination,
    };
  }
}
