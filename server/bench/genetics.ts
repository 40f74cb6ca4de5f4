// Names checked a second on one core: npx tsx server/bench/genetics.ts
import { cpus } from 'node:os';
import { checkName, type GeneReference } from '../src/shared/genetics';
import gene from '../starter/gene.json';

const TARGET = 50_000;
const ROUNDS = 7;
const NAMES_PER_ROUND = 20_000;

const reference = gene as GeneReference;
const { symbol, transcript, cdsStart, cdsEnd, sequence } = reference;

let seed = 1;
function random(below: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % below;
}
const randomBases = (length: number): string =>
  Array.from({ length }, () => 'ACGT'.charAt(random(4))).join('');

/** Substitutions, deletions, duplications, insertions and delins, as 10 : 4 : 2 : 2 : 2. */
function randomChange(): string {
  const at = 1 + random(cdsEnd - cdsStart - 20);
  const range = `${at}_${at + 1 + random(12)}`;
  const kind = random(10);
  if (kind < 5) return `c.${at}${sequence.charAt(cdsStart + at - 2)}>${randomBases(1)}`;
  if (kind < 7) return `c.${range}del`;
  if (kind < 8) return `c.${range}dup`;
  if (kind < 9) return `c.${at}_${at + 1}ins${randomBases(1 + random(6))}`;
  return `c.${range}delins${randomBases(1 + random(6))}`;
}

/** Four in ten stay bare; the rest are written in the six other ways. */
function randomSpelling(name: string): string | null {
  const { protein, genomic, vcf } = checkName(name, reference);
  const spellings = [
    `${transcript}:${name}`,
    protein && `${transcript}(${symbol}):${name} (${protein})`,
    genomic,
    vcf && [vcf.chromosome, vcf.position, vcf.ref, vcf.alt].join('-'),
    protein,
    name.toLowerCase().replace('c.', 'с. ').replace('>', ' → '),
  ];
  const choice = random(10);
  return choice < spellings.length ? (spellings[choice] ?? null) : name;
}

const distinct = new Set<string>();
while (distinct.size < NAMES_PER_ROUND) {
  const name = randomSpelling(randomChange());
  if (name) distinct.add(name);
}
const names = [...distinct];

const statuses: Record<string, number> = {};
for (const name of names) {
  const { status } = checkName(name, reference);
  statuses[status] = (statuses[status] ?? 0) + 1;
}

/** Processor time includes the garbage collector's threads, and excludes other programs. */
function measure(): { byClock: number; byProcessor: number } {
  const [clock, processor] = [performance.now(), process.cpuUsage()];
  for (const name of names) checkName(name, reference);
  const { user, system } = process.cpuUsage(processor);
  return {
    byClock: (names.length * 1e3) / (performance.now() - clock),
    byProcessor: (names.length * 1e6) / (user + system),
  };
}

const rounds = Array.from({ length: ROUNDS }, measure);
const median = (rates: number[]): number => Math.round(rates.sort((a, b) => a - b)[ROUNDS >> 1]!);
const byProcessor = median(rounds.map((round) => round.byProcessor));

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
console.log(`${names.length} distinct names:`, statuses);
console.log(`${byProcessor} names a second of processor time (target ${TARGET})`);
console.log(`${median(rounds.map((round) => round.byClock))} names a second by the clock`);
process.exitCode = byProcessor >= TARGET ? 0 : 1;
