import { translate, type MessageValues } from '../../../platform/messages';
import { LOCALES, type Language } from '../../../shared/languages';
import { EXPLANATION_SOURCES, urlOfReference } from '../../../shared/variant-sources';
import type { GeneVariant } from '../gene-variant.types';
import type { GeneVariantLookup, GeneVariantReading } from './lookup.types';
import type { TypedName } from './read-names';

export interface VariantExplanation {
  markdown: string;
  sources: { title: string; url: string }[];
  /** Whether the library holds any of the variants. */
  found: boolean;
}

/** A reply stays short. The page has the rest. */
const MOST_SHOWN = 3;

/** In a question, a code such as E150D that does not fit the gene is no mistyped variant. */
export function namesAVariant(name: TypedName): boolean {
  const { status, input, candidates, problems, inWords, answer } = name;
  // "Could the test miss a large deletion?" is a question for the written answers.
  if (inWords) return inWords.extent !== null || answer !== null;
  if (status !== 'invalid' || candidates.length > 0) return true;
  if (problems[0]?.code === 'UNREADABLE') return /^[cс]\.[*-]?\d/i.test(input);
  return !/^\w+$/.test(input);
}

const asCode = (name: string): string => `\`${name.replace(/[`\s]+/g, ' ').slice(0, 120)}\``;

/** Escapes all that could start markup or a link. */
const asText = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\\`*_~[\]<>&#|!@]|:(?=\/)|(?<=www)\./gi, '\\$&');

function calendarDate(date: string, language: Language): string {
  const [, month, day] = date.split('-');
  return new Date(date).toLocaleDateString(LOCALES[language], {
    year: 'numeric',
    month: month ? 'long' : undefined,
    day: day ? 'numeric' : undefined,
    timeZone: 'UTC',
  });
}

/** The look-up page's words as a reply. Names are the engine's spellings, never the user's text. */
export function explain(
  { readings, combination, status }: GeneVariantLookup,
  language: Language,
  origin: string,
): VariantExplanation {
  const t = (id: string, values?: MessageValues): string => translate(language, id, values);
  const library = `${origin}/${language}/variants`;

  function describeMatch(variant: GeneVariant): string {
    const { cdnaChange, pathogenicity, clinicalSignificance } = variant;
    const asOf = variant.classifiedAsOf ?? variant.classSeenOn;
    const date = asOf
      ? t('variant.asOf', { date: calendarDate(asOf, language) })
      : t('variantLibrary.noDate');
    return [
      `- ${asCode(cdnaChange)}: **${t(`pathogenicity.${pathogenicity}`)}**`,
      `(${asText(variant.sourceType)}, ${date}).`,
      t(`variantLibrary.class.${pathogenicity}`),
      clinicalSignificance &&
        `${t('variantLibrary.wording')}: ${asText(clinicalSignificance.slice(0, 120))}.`,
    ].join(' ');
  }

  function describe(reading: GeneVariantReading): string[] {
    const { outcome, readAs, mutationType, candidates, matches } = reading;
    return [
      [
        readAs && `${t('lookup.readAs')}: ${asCode(readAs)}.`,
        `**${t(`lookup.outcome.${outcome}.title`)}.**`,
        t(`lookup.outcome.${outcome}.body`),
        candidates.map(asCode).join(', '),
        // Another gene's message quotes a word of the question.
        ...(outcome === 'OTHER_GENE' || outcome === 'AMBIGUOUS'
          ? []
          : reading.problems.map(asText)),
        reading.answer === 'NOT_FOUND' && `**${t('lookup.saidNotFound')}**`,
        reading.isLargeDeletion
          ? t('lookup.largeDeletion')
          : mutationType && t(`variantLibrary.kind.${mutationType}`),
      ]
        .filter(Boolean)
        .join(' '),
      matches.slice(0, MOST_SHOWN).map(describeMatch).join('\n'),
    ];
  }

  const shown = readings.slice(0, MOST_SHOWN);
  const isCutShort =
    readings.length > MOST_SHOWN || shown.some(({ matches }) => matches.length > MOST_SHOWN);
  const copies =
    combination === 'UNCLEAR' ? 'lookup.copiesUnknown' : `lookup.combination.${combination}.body`;
  const paragraphs = [
    ...shown.flatMap(describe),
    isCutShort && t('lookup.moreOnPage'),
    combination && `${t(copies)} ${t('lookup.onlyHarmfulCount')}`,
    `${t('lookup.noDiagnosis.title')} ${t('lookup.noDiagnosis')} [${t('lookup.title')}](${library})`,
  ];
  const cited = shown
    .flatMap(({ matches }) => matches.slice(0, MOST_SHOWN))
    .flatMap(({ id, cdnaChange, sourceType, sourceReference }) => {
      const url = urlOfReference(sourceReference);
      const page = { title: cdnaChange, url: `${library}/${id}` };
      return url ? [page, { title: `${sourceType}: ${cdnaChange}`, url }] : [page];
    });
  const sources = [...cited, ...(combination ? EXPLANATION_SOURCES : [])];
  return {
    markdown: paragraphs.filter(Boolean).join('\n\n'),
    sources: [...new Map(sources.map((source) => [source.url, source])).values()],
    found: status === 'FOUND',
  };
}
