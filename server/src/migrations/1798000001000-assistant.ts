import { ForwardMigration } from './forward-migration';

export class Assistant1798000001000 extends ForwardMigration {
  protected readonly sql = String.raw`
    CREATE TABLE chat_logs (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      user_id uuid REFERENCES accounts ON DELETE CASCADE,
      kind text NOT NULL,
      mode text NOT NULL,
      language text NOT NULL,
      unanswered boolean NOT NULL,
      search_text text NOT NULL,
      user_message text NOT NULL,
      assistant_message text NOT NULL
    );
    CREATE INDEX ON chat_logs (created_at, id);
    CREATE INDEX ON chat_logs (user_id);
    CREATE INDEX chat_logs_unanswered_idx ON chat_logs (created_at, id) WHERE unanswered;

    -- Tallies of the logs, so that the analytics never read them all.
    CREATE TABLE chat_words (
      word text PRIMARY KEY,
      count integer NOT NULL
    );
    CREATE INDEX ON chat_words (count);

    CREATE TABLE chat_days (
      day date PRIMARY KEY,
      questions integer NOT NULL,
      unknown integer NOT NULL
    );

    -- Lower case, punctuation stripped, longer than 4 characters, in any alphabet.
    -- The upper bound keeps a pasted blob within what an index can hold.
    CREATE FUNCTION chat_words_of(message text) RETURNS SETOF text
      LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
        SELECT word COLLATE "default" FROM regexp_split_to_table(
          regexp_replace(lower(message COLLATE "und-x-icu"), '[^[:alnum:][:space:]]', '', 'g'), '\s+'
        ) AS word
        WHERE char_length(word) BETWEEN 5 AND 200
      $$;

    -- Triggers, as logs also leave with an erased account, and their words must leave with them.
    CREATE FUNCTION tally_chat_logs() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      -- One writer at a time: two that met the same words in another order would deadlock.
      PERFORM pg_advisory_xact_lock(hashtext('chat tallies'));
      IF TG_OP = 'INSERT' THEN
        INSERT INTO chat_words
          SELECT word, count(*) FROM logs, chat_words_of(user_message) AS word GROUP BY word
          ON CONFLICT (word) DO UPDATE SET count = chat_words.count + excluded.count;
        INSERT INTO chat_days
          SELECT (created_at AT TIME ZONE 'UTC')::date, count(*), count(*) FILTER (WHERE kind = 'UNKNOWN')
          FROM logs GROUP BY 1
          ON CONFLICT (day) DO UPDATE SET
            questions = chat_days.questions + excluded.questions,
            unknown = chat_days.unknown + excluded.unknown;
      ELSE
        UPDATE chat_words SET count = chat_words.count - gone.count
          FROM (SELECT word, count(*) FROM logs, chat_words_of(user_message) AS word GROUP BY word) AS gone
          WHERE chat_words.word = gone.word;
        UPDATE chat_days SET
            questions = chat_days.questions - gone.questions,
            unknown = chat_days.unknown - gone.unknown
          FROM (
            SELECT (created_at AT TIME ZONE 'UTC')::date AS day, count(*) AS questions,
              count(*) FILTER (WHERE kind = 'UNKNOWN') AS unknown
            FROM logs GROUP BY 1
          ) AS gone
          WHERE chat_days.day = gone.day;
        DELETE FROM chat_words WHERE count = 0;
        DELETE FROM chat_days WHERE questions = 0;
      END IF;
      RETURN NULL;
    END $$;
    CREATE TRIGGER tally_added AFTER INSERT ON chat_logs REFERENCING NEW TABLE AS logs
      FOR EACH STATEMENT EXECUTE FUNCTION tally_chat_logs();
    CREATE TRIGGER tally_removed AFTER DELETE ON chat_logs REFERENCING OLD TABLE AS logs
      FOR EACH STATEMENT EXECUTE FUNCTION tally_chat_logs();

    CREATE TABLE knowledge_entries (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      updated_at timestamptz(3) NOT NULL,
      version integer NOT NULL,
      slug text NOT NULL UNIQUE,
      text jsonb NOT NULL,
      sources jsonb NOT NULL,
      related text[] NOT NULL,
      published boolean NOT NULL,
      chat_log_id uuid REFERENCES chat_logs ON DELETE SET NULL
    );
    CREATE INDEX ON knowledge_entries (chat_log_id);

    CREATE TABLE emergency_numbers (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      created_at timestamptz(3) NOT NULL,
      updated_at timestamptz(3) NOT NULL,
      version integer NOT NULL,
      country text NOT NULL,
      purpose text NOT NULL,
      number text NOT NULL,
      name text
    );

    CREATE TABLE model_usage (
      day date PRIMARY KEY,
      tokens integer NOT NULL
    );
  `;
}
