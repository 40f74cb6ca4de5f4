import { ForwardMigration } from './forward-migration';

const count = (pattern: string): string =>
  `regexp_count(title || ' ' || description, '${pattern}', 1, 'i')`;
const PORTUGUESE = count('[ãõç]|\\m(com|da|de|em|para|que|um|uma)\\M');
const ENGLISH = count('\\m(and|for|how|in|of|the|to|with)\\M');

/**
 * Only starter resources had translations, and those were of English. The language of an admin's
 * own text was not recorded, so it is read from the text; the material's decides only a tie.
 */
const RESOURCE_LANGUAGE = `
  CASE
    WHEN translations <> '{}' THEN 'en'
    WHEN ${count('[А-яЁё]')} > ${count('[A-Za-z]')} THEN 'ru'
    WHEN ${PORTUGUESE} > ${ENGLISH} OR (${PORTUGUESE} = ${ENGLISH} AND language = 'pt') THEN 'pt'
    ELSE 'en'
  END`;

/** Resources and studies keep their words as every other translated record does. */
export class SharedTranslations1798000014000 extends ForwardMigration {
  protected readonly sql = `
    ALTER TABLE resources ADD original_language text, ADD text jsonb;
    UPDATE resources SET
      original_language = ${RESOURCE_LANGUAGE},
      text = jsonb_build_object('title', title, 'description', description, 'tags', tags);
    ALTER TABLE resources
      ALTER original_language SET NOT NULL, ALTER text SET NOT NULL,
      DROP title, DROP description, DROP tags;

    -- The first text was what readers of a missing language got, so it is the original.
    ALTER TABLE studies ADD original_language text, ADD text jsonb, ADD translations jsonb;
    UPDATE studies SET
      original_language = texts -> 0 ->> 'language',
      text = (texts -> 0) - 'language',
      translations = (
        SELECT coalesce(jsonb_object_agg(
          other ->> 'language',
          jsonb_build_object('text', other - 'language', 'madeFrom', (texts -> 0) - 'language')
        ), '{}')
        FROM jsonb_array_elements(texts - 0) AS other);
    ALTER TABLE studies
      ALTER original_language SET NOT NULL, ALTER text SET NOT NULL, ALTER translations SET NOT NULL,
      DROP texts;
  `;
}
