import MiniSearch from 'minisearch';
import type { EntityManager } from 'typeorm';
import { LANGUAGES, type Language } from '../../shared/languages';
import { closestTerm, isEveryday, stem, tokenize, toTerms, withoutMarkup } from '../language';

export interface Searchable {
  title: string;
  /** Words that find it, but are not shown. */
  keywords: readonly string[];
  /** Markdown, or plain text. */
  text: string;
}

interface Versioned {
  id: string;
  version: number;
}

export interface Shelf<Item extends Versioned> {
  /** Of everything that is on it now. */
  versions(db: EntityManager): Promise<Versioned[]>;
  load(db: EntityManager, ids: string[]): Promise<Item[]>;
  wordsOf(item: Item, language: Language): Searchable;
}

const FIELDS = ['title', 'keywords', 'text'] as const;
const SHORTEST_TYPO = 5;
const SHORTEST_START = 4;
/** Small enough that other requests are served between batches. */
const BATCH = 20;

/** The words of many items in one language, with the assistant's stems and synonyms. */
class LanguageIndex {
  private readonly terms = new Set<string>();
  private readonly documents = new Map<string, object>();
  private readonly index = new MiniSearch({
    fields: [...FIELDS],
    tokenize: (text) => text.split(' '),
  });

  constructor(private readonly language: Language) {}

  add(id: string, { title, keywords, text }: Searchable): void {
    const [titleTerms, keywordTerms, textTerms] = [[title], keywords, [text]].map((texts) =>
      texts.flatMap((one) => this.termsIn(withoutMarkup(one))),
    );
    for (const term of [...titleTerms!, ...keywordTerms!, ...textTerms!]) this.terms.add(term);
    const document = {
      id,
      title: titleTerms!.join(' '),
      keywords: keywordTerms!.join(' '),
      text: textTerms!.join(' '),
    };
    this.documents.set(id, document);
    this.index.add(document);
  }

  /** Not by `discard`, whose tidying in the background crashes if the index changes meanwhile. */
  remove(id: string): void {
    this.index.remove(this.documents.get(id));
    this.documents.delete(id);
  }

  /** Best first. Everyday words such as "how" help to rank, but need not be there. */
  find(text: string, combineWith: 'AND' | 'OR'): string[] {
    const asked = toTerms(tokenize(text, this.language), this.language).map((term) =>
      this.corrected(term),
    );
    const telling = asked.filter((term) => !isEveryday(term, this.language));
    const options = {
      boost: { title: 4, keywords: 2 },
      prefix: (term: string) => term.length >= SHORTEST_START && !/\d/.test(term),
    };
    const needed = (telling.length > 0 ? telling : asked).join(' ');
    const found = new Set(this.index.search(needed, { ...options, combineWith }).map(idOf));
    return this.index
      .search(asked.join(' '), options)
      .map(idOf)
      .filter((id) => found.has(id));
  }

  /** A phrase that a synonym replaces can still be found by its own words. */
  private termsIn(text: string): string[] {
    const words = tokenize(text, this.language);
    const terms = toTerms(words, this.language);
    const stems = words.map((word) => stem(word, this.language));
    return [...terms, ...new Set(stems.filter((one) => !terms.includes(one)))];
  }

  private corrected(term: string): string {
    const isKnown = this.terms.has(term) || isEveryday(term, this.language);
    if (isKnown || term.length < SHORTEST_TYPO || /\d/.test(term)) return term;
    return closestTerm(term, this.terms);
  }
}

const idOf = ({ id }: { id: unknown }): string => id as string;

/**
 * Finds items by their words in any language. Each search first asks the database what has changed,
 * so that nothing is found once it has been withdrawn, on any instance.
 */
export class TextIndex<Item extends Versioned> {
  private readonly items = new Map<string, Item>();
  private readonly indexes = new Map(LANGUAGES.map((code) => [code, new LanguageIndex(code)]));
  private updating: Promise<unknown> = Promise.resolve();

  constructor(private readonly shelf: Shelf<Item>) {}

  /** Items with all the words, in her language or else in another; failing that, with some. */
  async find(db: EntityManager, text: string, language: Language, orSome = false): Promise<Item[]> {
    const update = (): Promise<void> => this.update(db);
    await (this.updating = this.updating.then(update, update));
    const itemsOf = (ids: string[]): Item[] => ids.map((id) => this.items.get(id)!);
    for (const tried of new Set([language, ...LANGUAGES])) {
      const ids = this.indexes.get(tried)!.find(text, 'AND');
      if (ids.length > 0) return itemsOf(ids);
    }
    return orSome ? itemsOf(this.indexes.get(language)!.find(text, 'OR')) : [];
  }

  private async update(db: EntityManager): Promise<void> {
    const versions = new Map(
      (await this.shelf.versions(db)).map(({ id, version }) => [id, version]),
    );
    for (const { id, version } of this.items.values()) {
      if (versions.get(id) === version) continue;
      this.items.delete(id);
      for (const index of this.indexes.values()) index.remove(id);
    }
    const missing = [...versions.keys()].filter((id) => !this.items.has(id));
    for (let start = 0; start < missing.length; start += BATCH) {
      for (const item of await this.shelf.load(db, missing.slice(start, start + BATCH))) {
        this.items.set(item.id, item);
        for (const [code, index] of this.indexes)
          index.add(item.id, this.shelf.wordsOf(item, code));
      }
      // The embedded database never yields to waiting requests by itself.
      await new Promise(setImmediate);
    }
  }
}
