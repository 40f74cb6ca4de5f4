// Times the public library with 100,000 variants, over HTTP on the real app. It uses a temporary
// embedded database, or the empty one that TEST_DATABASE_URL names.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApp } from '../src/app';
import { readConfig } from '../src/platform/config/config';

const ROUNDS = 15;

/** Sixty insertions at each coding position, beside the starter variants. */
const FILL = `
  INSERT INTO gene_variants (created_at, updated_at, version, source_type, mutation_type,
    transcript_reference, cdna_change, rs_id, pathogenicity, number_of_patients, tags, published)
  SELECT now(), now(), 1, 'Benchmark', 'INSERTION', 'NM_133497.4',
    format('c.%s_%sins%s', n % 1630 + 1, n % 1630 + 2, translate(CAST(CAST(n / 1630 AS bit(6)) AS text), '01', 'AC')),
    'rs' || (9000000000 + n), (ARRAY['PATHOGENIC', 'BENIGN', 'CONFLICTING'])[n % 3 + 1], 0, '{}', true
  FROM generate_series(1, 100000) AS n`;

const lookUp = (text: string): string =>
  `{ geneVariantLookup(text: "${text}") { matches { cdnaChange } } }`;
const page = (filter: string): string =>
  `{ geneVariants(first: 20, orderBy: { field: POSITION }, filter: { ${filter} }) { totalCount nodes { id } } }`;

const QUERIES = {
  'look-up by DNA': lookUp('c.6_9del'),
  'look-up by protein': lookUp('C113X'),
  'look-up by rsID': lookUp('rs202036979'),
  'first page': page(''),
  'position range': page('positionFrom: 300, positionTo: 400'),
  'word search': page('search: "Cys113"'),
  'protein map': '{ proteinMap { tallies { position pathogenicity count } } }',
};

async function time(port: number, query: string): Promise<number> {
  const start = performance.now();
  const response = await fetch(`http://127.0.0.1:${port}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  const body = await response.text();
  if (!body.includes('[{"') || body.includes('"errors"')) throw new Error(body);
  return Math.round(performance.now() - start);
}

async function main(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'kcnv2-bench-'));
  const { TEST_DATABASE_URL } = process.env;
  const config = readConfig({ PORT: '0', DATA_DIR: dataDir, DATABASE_URL: TEST_DATABASE_URL });
  const app = await createApp(config);
  try {
    await app.loadStarterContent();
    await app.db.query(FILL);
    await app.db.query('ANALYZE');
    await app.serve();
    for (const [name, query] of Object.entries(QUERIES)) {
      const times: number[] = [];
      while (times.length < ROUNDS) times.push(await time(config.port, query));
      const median = times.toSorted((a, b) => a - b)[ROUNDS >> 1];
      console.log(`${name}: median ${median} ms, first ${times[0]} ms`);
    }
  } finally {
    await app.close();
    rmSync(dataDir, { recursive: true });
  }
}

void main();
