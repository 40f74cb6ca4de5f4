import { ForwardMigration } from './forward-migration';

const STORED = `id uuid PRIMARY KEY DEFAULT gen_random_uuid(), created_at timestamptz(3) NOT NULL`;
const EDITABLE = `${STORED}, updated_at timestamptz(3) NOT NULL, version integer NOT NULL`;
const of = (table: string): string => `uuid NOT NULL REFERENCES ${table} ON DELETE CASCADE`;

export class DiariesAndIntroductions1798000022000 extends ForwardMigration {
  protected readonly sql = `
    CREATE TABLE diary_visits (
      ${EDITABLE},
      person_id ${of('affected_people')},
      date text NOT NULL, clinic text, notation text,
      right_eye jsonb, left_eye jsonb, better_eye double precision,
      correction text, prescription text,
      reduced_acuity text, poor_color_vision text, photophobia text, night_blindness text, nystagmus text,
      tests text[] NOT NULL, notes text, from_memory boolean NOT NULL);
    CREATE INDEX ON diary_visits (person_id, date);

    CREATE TABLE next_visits (
      person_id ${of('affected_people')} PRIMARY KEY,
      date text NOT NULL, wants_mail boolean NOT NULL, is_mailed boolean NOT NULL);

    CREATE TABLE handovers (
      person_id ${of('affected_people')} PRIMARY KEY,
      digest text NOT NULL, expires_at timestamptz(3) NOT NULL);
    CREATE UNIQUE INDEX ON handovers (digest);

    ALTER TABLE studies ADD age_from integer, ADD age_to integer,
      ADD acuity_from double precision, ADD acuity_to double precision,
      ADD asks_for_diaries boolean NOT NULL DEFAULT false,
      ADD pseudonym_key uuid NOT NULL DEFAULT gen_random_uuid();
    ALTER TABLE studies ALTER asks_for_diaries DROP DEFAULT;

    CREATE TABLE diary_shares (
      ${STORED}, study_id ${of('studies')}, person_id ${of('affected_people')}, pseudonym text NOT NULL);
    CREATE UNIQUE INDEX ON diary_shares (person_id, study_id);
    CREATE INDEX ON diary_shares (study_id);

    CREATE TABLE diary_exports (
      ${STORED}, study_id uuid NOT NULL, title text NOT NULL, organiser text NOT NULL, format text NOT NULL);

    CREATE TABLE exported_people (
      export_id ${of('diary_exports')}, person_id ${of('affected_people')}, pseudonym text NOT NULL,
      PRIMARY KEY (export_id, pseudonym));
    CREATE INDEX ON exported_people (person_id);

    CREATE TABLE cards (
      ${EDITABLE},
      account_id ${of('accounts')},
      name text NOT NULL, new_name text, speaks_as text NOT NULL, age_band text NOT NULL,
      country text NOT NULL, languages text[] NOT NULL, topics text[] NOT NULL,
      helps_newcomers boolean NOT NULL, status text NOT NULL, admitted_at timestamptz(3),
      wants_mail boolean NOT NULL, has_news boolean NOT NULL, mailed_at timestamptz(3),
      told_of_newcomer_at timestamptz(3));
    CREATE UNIQUE INDEX ON cards (account_id);
    CREATE INDEX ON cards (country);
    CREATE INDEX ON cards (status, created_at, id);

    CREATE TABLE conversations (
      ${STORED},
      asker_id ${of('cards')}, asked_id ${of('cards')},
      status text NOT NULL, last_message_at timestamptz(3) NOT NULL,
      asker_unread integer NOT NULL, asked_unread integer NOT NULL);
    CREATE UNIQUE INDEX ON conversations (asker_id, asked_id);
    CREATE INDEX ON conversations (asked_id);

    CREATE TABLE conversation_messages (
      ${STORED}, position serial, conversation_id ${of('conversations')},
      by_asker boolean NOT NULL, body text NOT NULL);
    CREATE INDEX ON conversation_messages (conversation_id, position);

    CREATE TABLE card_blocks (${STORED}, blocker_id ${of('accounts')}, blocked_id ${of('accounts')});
    CREATE UNIQUE INDEX ON card_blocks (blocker_id, blocked_id);
    CREATE INDEX ON card_blocks (blocked_id);

    CREATE TABLE card_reports (
      ${STORED}, reporter_id ${of('accounts')}, reported_id ${of('accounts')}, reason text);
    CREATE INDEX ON card_reports (reporter_id);
    CREATE INDEX ON card_reports (reported_id);
  `;
}
