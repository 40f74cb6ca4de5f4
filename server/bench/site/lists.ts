import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  buildSchema,
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  isRequiredArgument,
  type GraphQLField,
} from 'graphql';
import { ORDER_FIELDS } from '../../src/shared/validation/gene-variant';
import { figure, median, printTable, timed, verdict } from './report';
import { Server } from './server';

type Field = GraphQLField<unknown, unknown>;

const schema = buildSchema(readFileSync(join(__dirname, '../../../schema.graphql'), 'utf8'));
const roots = schema.getQueryType()!.getFields();

const needsNothing = ({ args }: Field): boolean => !args.some(isRequiredArgument);
const isPaged = ({ type }: Field): boolean => getNamedType(type).name.endsWith('Page');

/** Every field that it has, so that one which asks the database for each row is found out. */
function selectionOf(field: Field, withCount: boolean): string {
  const type = getNamedType(field.type);
  if (!isObjectType(type)) return '';
  const fields = Object.values(type.getFields())
    .filter((inner) => needsNothing(inner) && (withCount || inner.name !== 'totalCount'))
    .map((inner) => `${inner.name} ${selectionOf(inner, withCount)}`);
  return `{ ${fields.join(' ')} }`;
}

/** Beside each list as it comes: [root field, arguments]. */
const VARIATIONS = [
  ...ORDER_FIELDS.slice(1).map((field) => ['allGeneVariants', `orderBy: {field: ${field}}`]),
  ['geneVariants', 'filter: {pathogenicity: [BENIGN]}'],
  ['geneVariants', 'filter: {positionFrom: 300, positionTo: 400}'],
  ['geneVariants', 'filter: {search: "synthetic"}'],
  ['geneVariants', 'filter: {search: "Cys113"}'],
  ['users', 'search: "joao"'],
  ['users', 'search: "member1234@"'],
  ['chatLogs', 'filter: {unanswered: true}'],
  ['chatLogs', 'filter: {search: "zebrafish"}'],
  ['geneVariantLookup', 'text: "c.6_9del"'],
  ['geneVariantLookup', 'text: "C113X"'],
  ['proteinMap', ''],
  ['registerOverview', ''],
  ['registeredPeople', 'filter: {country: "BR", ageTo: 17}'],
  ['cards', 'helpsNewcomers: true'],
  ['cardsToReview', 'onlyWaiting: false'],
  ['userStats', ''],
] as [string, string][];

export async function lists(urls: [string, string], isQuick: boolean, only = /./): Promise<void> {
  const sites: { site: Server; admin: Record<string, string> }[] = [];
  for (const url of urls) {
    const site = await Server.site(url, { RESPONSE_CACHE_MB: '0' });
    sites.push({ site, admin: await site.logIn(1) });
  }

  async function measure(query: string) {
    const runs = sites.map((each) => ({ ...each, times: [] as number[], queries: [] as number[] }));
    // The first five warm it up. A slow list needs fewer rounds to be told from noise.
    const end = performance.now() + (isQuick ? 300 : 1500);
    for (let round = 0; round < 8 || (round < 36 && performance.now() < end); round++) {
      for (const { site, admin, times, queries } of runs) {
        const before = await site.usage();
        times.push(await timed(() => site.ask(query, {}, admin)));
        queries.push((await site.usage()).queries - before.queries);
      }
    }
    const [usual, tenfold] = runs.map(({ times }) => median(times.slice(5))) as [number, number];
    return {
      isMet: tenfold <= 2 * usual,
      cell: `${figure(usual, 1)} → ${figure(tenfold, 1)}`,
      queries: Math.max(...runs.map(({ queries }) => median(queries))),
    };
  }

  const plain = Object.values(roots)
    .filter(
      (root) => needsNothing(root) && (isPaged(root) || isListType(getNullableType(root.type))),
    )
    .map(({ name }) => [name, ''] as const);
  const table: string[][] = [];
  for (const [name, args] of [...plain, ...VARIATIONS].sort(([a], [b]) => a.localeCompare(b))) {
    if (!only.test(name)) continue;
    const root = roots[name]!;
    const call = args ? `${name}(${args})` : name;
    const rows = await measure(`{ ${call} ${selectionOf(root, false)} }`);
    const counted = isPaged(root) && (await measure(`{ ${call} ${selectionOf(root, true)} }`));
    table.push([
      `\`${call}\``,
      rows.cell,
      verdict(rows.isMet),
      counted ? counted.cell : '',
      counted ? verdict(counted.isMet) : '',
      figure((counted || rows).queries),
    ]);
  }

  await Promise.all(sites.map(({ site }) => site.stop()));
  printTable(['List', 'Rows, ms', 'Target', 'With `totalCount`, ms', 'Target', 'Queries'], table);
}
