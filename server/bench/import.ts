// Seconds to import 10,000 rows over HTTP: npx tsx --tsconfig server/tsconfig.json server/bench/import.ts
// With DATABASE_URL it runs on PostgreSQL. Give it a throwaway database: it leaves an admin there.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApp } from '../src/app';
import { readConfig } from '../src/platform/config/config';
import { checkName, type GeneReference } from '../src/shared/genetics';
import { countActions, IMPORT_PATH, type ImportReport } from '../src/shared/variant-import';
import gene from '../starter/gene.json';

const ROWS = 10_000;
const ROUNDS = 3;
const ADMIN = { email: 'admin@example.org', password: 'a long benchmark password' };

function distinctNames(): string[] {
  const names = new Set<string>();
  for (let at = 4; names.size < ROWS; at++) {
    const base = gene.sequence[gene.cdsStart + at - 2];
    for (const letter of 'ACGT'.replace(base!, '')) {
      for (const edit of [
        `${base}>${letter}`,
        `_${at + 1}ins${letter}`,
        `delins${letter}${letter}`,
      ]) {
        const { status, cdna } = checkName(`c.${at}${edit}`, gene as GeneReference);
        if (status === 'ok' && cdna) names.add(cdna);
      }
    }
  }
  return [...names].slice(0, ROWS);
}

function table(names: string[], patients: number): Blob {
  const rows = names.map(
    (name, at) =>
      `${name},Benchmark,uncertain_significance,${(at + 1) / 1e7},${patients},Row ${at}\n`,
  );
  return new Blob([
    'cdna_change,source_type,pathogenicity,allele_frequency,number_of_patients,notes\n',
    rows.join(''),
  ]);
}

async function main(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'kcnv2-bench-'));
  const config = readConfig({ ...process.env, PORT: '0', DATA_DIR: dataDir });
  const app = await createApp(config);
  try {
    if ((await app.db.query<unknown[]>('SELECT FROM gene_variants LIMIT 1')).length > 0) {
      throw new Error('This database has variants. Use an empty one.');
    }
    await app.accounts.adminSetup.create(app.db, ADMIN.email, ADMIN.password);
    await app.serve();
    const origin = `http://127.0.0.1:${config.port}`;
    const query = 'mutation ($input: LogInInput!) { logIn(input: $input) { viewer { id } } }';
    const login = await fetch(`${origin}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables: { input: ADMIN } }),
    });
    const headers = { origin, cookie: login.headers.getSetCookie()[0]!.split(';')[0]! };

    const seconds: Record<string, string[]> = {};
    async function send(step: string, file: Blob, search = ''): Promise<ImportReport> {
      const body = new FormData();
      body.append('file', file, 'variants.csv');
      const [start, used] = [performance.now(), process.cpuUsage()];
      const response = await fetch(origin + IMPORT_PATH + search, {
        method: 'POST',
        headers,
        body,
      });
      const report = (await response.json()) as ImportReport;
      const { user, system } = process.cpuUsage(used);
      const [clock, processor] = [(performance.now() - start) / 1e3, (user + system) / 1e6];
      (seconds[step] ??= []).push(`${clock.toFixed(1)} (processor ${processor.toFixed(1)})`);
      return report;
    }

    const names = distinctNames();
    for (let round = 0; round < ROUNDS; round++) {
      for (const [action, patients] of [
        ['create', 1],
        ['update', 2],
        ['unchanged', 2],
      ] as const) {
        const file = table(names, patients);
        const { fingerprint } = await send(`${action}: preview`, file);
        const { rows, applied } = await send(`${action}: apply`, file, `?apply=${fingerprint}`);
        if (!applied || countActions(rows)[action] !== ROWS)
          throw new Error(`Not all were ${action}`);
      }
      await app.db.query('TRUNCATE gene_variants CASCADE');
    }
    console.table(seconds);
  } finally {
    await app.close();
    rmSync(dataDir, { recursive: true });
  }
}

void main();
