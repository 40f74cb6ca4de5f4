import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { Passwords } from '../../src/features/accounts/credentials/passwords';
import { readConfig } from '../../src/platform/config/config';

export const PASSWORD = 'only for the benchmark';

/** Beside the starter variants: insertions along the gene, a twentieth of them drafts. */
const VARIANTS = `
  INSERT INTO gene_variants (created_at, updated_at, version, source_type, source_reference,
    mutation_type, transcript_reference, cdna_change, protein_change, genomic_position, rs_id,
    exon_number, domain_affected, pathogenicity, clinical_significance, classified_as_of,
    allele_frequency, number_of_patients, tags, published)
  SELECT at, at, 1, 'Benchmark', 'Synthetic row ' || n, 'INSERTION', 'NM_133497.4',
    format('c.%s_%sins%s', place, place + 1, translate((n / 1630)::bit(7)::text, '01', 'AC')),
    format('p.(Ala%sfs)', place / 3 + 1), 'chr9:' || 2717739 + place, 'rs' || 9000000000 + n,
    1 + n % 2, 'Domain ' || n % 7, (ARRAY['PATHOGENIC', 'BENIGN', 'CONFLICTING'])[n % 3 + 1],
    'Not a real classification', '2026-01', 1.0 / (n + 1000), n % 5, '{synthetic,benchmark}', n % 21 > 0
  FROM generate_series(1, $1::integer * 21 / 20) AS n,
    LATERAL (SELECT n % 1630 + 1, now() - n * interval '1 minute') AS _ (place, at)`;

const MEMBERS = `
  WITH added AS (
    INSERT INTO accounts (created_at, email, password_hash, language, email_confirmed_at)
    SELECT now() - n * interval '1 minute', format('member%s@example.org', n), $2, 'en', now()
    FROM generate_series(1, $1) AS n RETURNING id, created_at, substring(email FROM '\\d+') AS n)
  INSERT INTO profiles (id, created_at, user_type, title, forename, surname, country, city,
    phone_country_code, receive_newsletter, agreed_to_terms, agreed_to_disclaimer)
  SELECT id, created_at, 'SPECIALIST', 'DR', 'João', 'Surname' || n, 'BR', 'Recife', '+55',
    false, true, true FROM added`;

/** Over 89 days; a hundredth unanswered, a third by a member. Each of ten rare words comes once. */
const CHAT_LOGS = `
  WITH questions AS MATERIALIZED (
    SELECT array_agg(text) AS plain, array_agg(fold_for_search(text)) AS folded
    FROM unnest($2::text[]) AS text),
  members AS MATERIALIZED (SELECT ARRAY(SELECT id FROM accounts LIMIT 100) AS ids)
  INSERT INTO chat_logs (created_at, user_id, kind, mode, language, unanswered, user_message,
    search_text, assistant_message)
  SELECT now() - interval '89 days' * (1 - n::float / $1::integer), CASE WHEN n % 3 = 0 THEN ids[n % 100 + 1] END,
    CASE WHEN n % 100 = 0 THEN 'UNKNOWN' ELSE 'ANSWER' END, 'KNOWLEDGE_BASE', 'en', n % 100 = 0,
    plain[pick] || rare, folded[pick] || rare, repeat('A reply of the usual length. ', 10)
  FROM questions, members, generate_series(1, $1::integer) AS n,
    LATERAL (SELECT 1 + n % cardinality(plain), CASE WHEN n <= 10 THEN ' zebrafish' ELSE '' END) AS _ (pick, rare)`;

/** The same tallies as the trigger's, which takes a minute over a million logs. */
const TALLIES = `
  INSERT INTO chat_words SELECT word, sum(times)
    FROM (SELECT user_message, count(*) AS times FROM chat_logs GROUP BY 1) AS asked,
      chat_words_of(user_message) AS word GROUP BY word;
  INSERT INTO chat_days
    SELECT (created_at AT TIME ZONE 'UTC')::date, count(*), count(*) FILTER (WHERE kind = 'UNKNOWN')
    FROM chat_logs GROUP BY 1`;

/** The other tables that grow with use: a row for each member. */
const BY_MEMBER = `
  INSERT INTO user_roles SELECT id, 'ADMIN' FROM accounts WHERE email = 'member1@example.org';
  INSERT INTO gene_variant_withdrawals (created_at) SELECT created_at FROM accounts;
  INSERT INTO contact_messages (created_at, name, email, topic, message, language)
    SELECT created_at, 'A visitor', email, 'GENERAL', 'A synthetic message.', 'en' FROM accounts;
  INSERT INTO newsletter_subscribers (created_at, email, language, unsubscribe_token)
    SELECT created_at, email, 'en', id FROM accounts;
  INSERT INTO register_families SELECT id, false, false FROM accounts;
  INSERT INTO affected_people (created_at, updated_at, version, account_id, relation, birth_year,
      country, genetically_confirmed, variants, in_profile, may_be_duplicate, merged_ids)
    SELECT created_at, created_at, 1, id, 'CHILD', 2015, 'BR', 'UNSURE', '[]', false, false, '{}'
    FROM accounts;
  INSERT INTO person_consents (created_at, person_id, purpose)
    SELECT created_at, id, unnest('{STUDY_REGISTER,STUDY_CONTACT}'::text[]) FROM affected_people;
  INSERT INTO audit_entries (created_at, action, actor_id, subject_id, by_command, times)
    SELECT created_at, 'ROLE_CHANGED', id, id, false, 1 FROM accounts`;

/** Each has a diary of ten visits, shared with one study, an admitted card and two conversations. */
const FAMILIES = `
  INSERT INTO diary_visits (created_at, updated_at, version, person_id, date, clinic, notation, right_eye,
    left_eye, better_eye, photophobia, tests, notes, from_memory)
  SELECT created_at, created_at, 1, id, 2015 + n || '-06-15', 'A synthetic clinic', 'DECIMAL', eye, eye, 1,
    'YES', '{OCT}', 'A synthetic note.', false
  FROM affected_people, generate_series(1, 10) AS n,
    CAST('{"text": "0,1", "logMar": 1, "category": null}' AS jsonb) AS eye;
  INSERT INTO studies (created_at, updated_at, version, original_language, text, translations, organiser,
    countries, confirmed_only, closed, asks_for_diaries)
  VALUES (now(), now(), 1, 'en', '{"title": "Synthetic", "body": "Synthetic"}', '{}', 'Benchmark', '{}', false, false, true);
  INSERT INTO study_invitations (created_at, study_id, account_id)
  SELECT now(), studies.id, accounts.id FROM studies, accounts;
  INSERT INTO invited_people SELECT invitation.id, person.id
  FROM study_invitations invitation JOIN affected_people person USING (account_id);
  INSERT INTO diary_shares (created_at, study_id, person_id, pseudonym)
  SELECT now(), studies.id, person.id, md5(person.id::text) FROM studies, affected_people person;
  INSERT INTO cards (created_at, updated_at, version, account_id, name, speaks_as, age_band, country, languages,
    topics, helps_newcomers, status, admitted_at, wants_mail, has_news)
  SELECT created_at, created_at, 1, id, 'Synthetic', 'PARENT', (ARRAY['UNDER_6', 'FROM_6', 'FROM_12', 'FROM_18'])[n % 4 + 1],
    (ARRAY['BR', 'RU', 'US', 'GB', 'PT'])[n % 5 + 1], ARRAY[(ARRAY['en', 'ru', 'pt'])[n % 3 + 1]], '{SCHOOL}',
    n % 7 = 0, 'ADMITTED', created_at, true, false
  FROM accounts, CAST(substring(email FROM '\\d+') AS integer) AS n;
  INSERT INTO conversations (created_at, asker_id, asked_id, status, last_message_at, asker_unread, asked_unread)
  SELECT now(), id, next, 'ACCEPTED', now(), 0, 1
  FROM (SELECT id, lead(id) OVER (ORDER BY id) AS next FROM cards) pair WHERE next IS NOT NULL;
  INSERT INTO conversation_messages (created_at, conversation_id, by_asker, body)
  SELECT now(), id, n % 2 = 0, 'A synthetic message.' FROM conversations, generate_series(1, 5) AS n`;

export async function connected<Result>(url: string, use: (db: Client) => Promise<Result>) {
  const db = new Client(url);
  await db.connect();
  return use(db).finally(() => db.end());
}

/** Returns its address. One left by an earlier run is replaced. */
export async function createDatabase(serverUrl: string, name: string): Promise<string> {
  await connected(serverUrl, async (db) => {
    await db.query(`DROP DATABASE IF EXISTS ${name}`);
    await db.query(`CREATE DATABASE ${name}`);
  });
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}

/** Adds this many members and published variants, and ten times as many chat logs. */
export async function fill(url: string, size: number): Promise<void> {
  const hash = await new Passwords(readConfig({})).hashNew(PASSWORD);
  const questions = readFileSync(join(__dirname, '../assistant/sample.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => (JSON.parse(line) as { question: string }).question);

  await connected(url, async (db) => {
    await db.query(VARIANTS, [size]);
    await db.query(MEMBERS, [size, hash]);
    await db.query(BY_MEMBER);
    await db.query(FAMILIES);
    await db.query('SET session_replication_role = replica'); // No triggers.
    await db.query(CHAT_LOGS, [size * 10, questions]);
    await db.query(TALLIES);
    await db.query('VACUUM ANALYZE');
    await db.query('CHECKPOINT');
  });
}
