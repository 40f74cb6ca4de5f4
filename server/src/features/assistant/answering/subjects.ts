// A subject is an answer with its versions for single countries. They are searched as one, as they
// would otherwise compete for the same words; the country is settled afterwards.
import { splitWords, tokenize, withoutMarkup } from '../../../platform/language';
import { HOME_COUNTRIES } from '../../../shared/countries';
import { LANGUAGES, type Language } from '../../../shared/languages';
import type { AnswerText, FoundAnswer, KnownAnswer } from './types';
import { VOCABULARY, wordsOutside } from './vocabulary';

export interface Subject {
  entry: FoundAnswer;
  /** What finds it. */
  text: AnswerText;
  /** If not, it can still be found by the names and numbers in it. */
  isTranslated: boolean;
}

interface Version extends Subject {
  known: KnownAnswer;
}

function versionIn(known: KnownAnswer, language: Language): Version | undefined {
  const { slug, sources, text, outdated } = known;
  const written = [language, ...LANGUAGES].find((code) => text[code]?.answer.trim());
  if (!written) return undefined;
  const { question, answer } = text[written]!;
  const own = text[language] ?? outdated?.[language];
  const entry = { slug, language: written, question, answer, sources };
  return { known, entry, text: own ?? text[written]!, isTranslated: !!own };
}

/** The entries as the readers of one language get them. */
export class Subjects {
  private readonly bySlug = new Map<string, Version>();
  readonly searched: Subject[];

  constructor(
    entries: readonly KnownAnswer[],
    private readonly language: Language,
  ) {
    for (const known of entries) {
      const version = versionIn(known, language);
      if (version) this.bySlug.set(known.slug, version);
    }
    this.searched = [...this.bySlug.values()]
      .filter(({ known }) => !this.bySlug.has(known.generalAnswer ?? ''))
      .map((general) => ({ ...general, text: this.joined(general) }));
  }

  get entries(): FoundAnswer[] {
    return [...this.bySlug.values()].map(({ entry }) => entry);
  }

  entry(slug: string): FoundAnswer | undefined {
    return this.bySlug.get(slug)?.entry;
  }

  /** What to offer after an entry. A general one leads to the reader's likely countries first. */
  after({ slug }: FoundAnswer): FoundAnswer[] {
    const home = this.versionsOf(slug).filter(({ known }) =>
      HOME_COUNTRIES[this.language].includes(known.country ?? ''),
    );
    const related = this.bySlug.get(slug)?.known.related ?? [];
    return [
      ...home.map(({ entry }) => entry),
      ...related.flatMap((next) => this.entry(next) ?? []),
    ];
  }

  /**
   * The version for the country that the messages name, newest first, or whose own scheme they name.
   * With neither, that of the language's one country. An answer says in its heading which it is for.
   */
  forCountry(general: FoundAnswer, messages: readonly string[]): FoundAnswer {
    const versions = this.versionsOf(general.slug);
    const countries = messages
      .map((message) => this.countriesIn(tokenize(message, this.language), versions))
      .find((named) => named.length > 0);
    const [only, another] = countries ?? HOME_COUNTRIES[this.language];
    const version = another ? undefined : versions.find(({ known }) => known.country === only);
    return version?.entry ?? general;
  }

  private countriesIn(words: string[], versions: Version[]): string[] {
    const named = VOCABULARY[this.language].countries.filter(([, list]) => list.occursIn(words));
    if (named.length > 0) return named.map(([country]) => country);
    const typed = ` ${words.join(' ')} `;
    return versions
      .filter(({ text }) =>
        text.keywords?.some((keyword) => typed.includes(` ${splitWords(keyword).join(' ')} `)),
      )
      .map(({ known }) => known.country ?? '');
  }

  private versionsOf(slug: string): Version[] {
    return [...this.bySlug.values()].filter(({ known }) => known.generalAnswer === slug);
  }

  private joined({ known, text }: Version): AnswerText {
    const versions = this.versionsOf(known.slug).map((version) => version.text);
    const countries = VOCABULARY[this.language].countries.map(([, list]) => list);
    const asked = versions.map(({ question }) =>
      wordsOutside(tokenize(question, this.language), ...countries).join(' '),
    );
    const all = [text, ...versions];
    return {
      question: text.question,
      answer: all.map(({ answer }) => withoutMarkup(answer)).join('\n'),
      phrasings: [...asked, ...all.flatMap(({ phrasings = [] }) => phrasings)],
      keywords: all.flatMap(({ keywords = [] }) => keywords),
    };
  }
}
