import type { EntityManager } from 'typeorm';
import { can, requireSession, type Context } from '../../platform/access/context';
import { digest } from '../../platform/access/secrets';
import type { Task, Translatable, Translatables } from '../../platform/contributions';
import { isId } from '../../platform/db/records';
import { RequestError } from '../../platform/request-error';
import { InputError, validate } from '../../platform/validation';
import { LANGUAGES, parseLanguage, type Language } from '../../shared/languages';
import { PAGES } from '../../shared/paths';
import { proseOf, statusIn } from '../../shared/translations';
import { translatedWords } from '../../shared/validation/translations';
import type { TextToTranslate } from './translating.types';

const ORDER = ['OUTDATED', 'MISSING', 'CURRENT'];

const fingerprintOf = ({ record }: Translatable, language: Language): string =>
  digest(JSON.stringify([record.text, record.translations[language]?.text ?? {}].map(proseOf)));

/** A translator has one language. An admin has all three. */
function permitted(ctx: Context, asked: string): Language | undefined {
  const language = parseLanguage(asked);
  if (!language || can(ctx, 'MANAGE_CONTENT') || language === requireSession(ctx).translatesInto)
    return language;
  throw new RequestError('FORBIDDEN', 'Access denied: you translate into another language');
}

export class TranslatingService {
  constructor(private readonly sources: Translatables[]) {}

  /** What readers have lost comes first, then what they never had. */
  async queue(ctx: Context, asked: string, isFinished: boolean): Promise<TextToTranslate[]> {
    const language = permitted(ctx, asked);
    if (!language) return [];
    return (await this.all(ctx.db))
      .filter(({ record }) => record.originalLanguage !== language)
      .filter(({ record }) => (statusIn(record, language) === 'CURRENT') === isFinished)
      .map((text) => {
        const { id, originalLanguage, translations, text: original, updatedAt } = text.record;
        return {
          ...{ id, kind: text.kind, originalLanguage, original, updatedAt },
          fingerprint: fingerprintOf(text, language),
          translation: {
            language,
            status: statusIn(text.record, language),
            text: null,
            madeFrom: null,
            ...translations[language],
          },
        };
      })
      .sort(
        (a, b) =>
          ORDER.indexOf(a.translation.status) - ORDER.indexOf(b.translation.status) ||
          +b.updatedAt - +a.updatedAt,
      );
  }

  /** It is checked against the two texts that she saw, and not the version: another language's translator moves that. */
  save(ctx: Context, id: string, asked: string, fingerprint: string, input: object): Promise<void> {
    const language = permitted(ctx, asked);
    if (!language) throw new InputError({ code: 'INVALID_CHOICE', field: 'language' });
    return ctx.db.transaction(async (transaction) => {
      for (const source of isId(id) ? this.sources : []) {
        const found = await source.lock(transaction, id);
        if (!found) continue;
        const { record, words } = found;
        if (record.originalLanguage === language)
          throw new InputError({ code: 'ORIGINAL_IS_NO_TRANSLATION' });
        if (fingerprint !== fingerprintOf(found, language))
          throw new InputError({ code: 'ORIGINAL_CHANGED' });
        const text = validate(translatedWords(words), {
          ...record.translations[language]?.text,
          ...input,
        }) as object;
        const lacking = Object.keys(proseOf(record.text)).filter(
          (word) => word !== 'name' && !(word in proseOf(text)),
        );
        if (lacking.length > 0)
          throw new InputError(...lacking.map((field) => ({ code: 'REQUIRED' as const, field })));
        return source.save(ctx, transaction, found, {
          ...record.translations,
          [language]: { text, madeFrom: proseOf(record.text) },
        });
      }
      throw new InputError({ code: 'NOT_FOUND' });
    });
  }

  async tasks(db: EntityManager): Promise<Task[]> {
    const all = await this.all(db);
    return LANGUAGES.map((language) => ({
      name: 'translations',
      list: `task.language.${language}`,
      count: all.filter(({ record }) => statusIn(record, language) === 'OUTDATED').length,
      page: `${PAGES.translate}?into=${language}`,
    }));
  }

  private async all(db: EntityManager): Promise<Translatable[]> {
    return (await Promise.all(this.sources.map((source) => source.list(db)))).flat();
  }
}
