import { mixed, object } from 'yup';
import { cleanText, linesOf, requiredText, webAddress } from './fields';
import { problem } from './problems';

export interface Source {
  title: string;
  url: string;
}

/** A form holds a source as its name and then its link; a bare link is named by its site. */
export function readSource(line: string): Source {
  const url = line.split(/\s/).at(-1) ?? '';
  return { title: line.slice(0, -url.length).trim() || (url.split('/')[2] ?? ''), url };
}

const writeSources = (sources: readonly Source[]): string =>
  sources.map(({ title, url }) => `${title} ${url}`).join('\n');

const textOf = (value: unknown): string => (typeof value === 'string' ? cleanText(value) : '');

function readSources(typed: unknown): Source[] {
  if (typeof typed === 'string') return linesOf(typed).map(readSource);
  const given = [typed ?? []].flat() as (Partial<Source> | null)[];
  return given.map((source) => ({ title: textOf(source?.title), url: textOf(source?.url) }));
}

const sourceSchema = object({ title: requiredText(), url: webAddress().required() });

export const sourceList = (max: number) =>
  mixed<Source[]>()
    .transform(readSources)
    .default([])
    .meta({ writeList: writeSources })
    .test('count', problem('TOO_MANY_LINES', max), ({ length }) => length <= max)
    .test('links', problem('INVALID_SOURCE'), (sources) =>
      sources.every((source) => sourceSchema.isValidSync(source)),
    );

/** Medical text may be drafted without a source, but not published. */
export const medicalSources = (max: number) =>
  sourceList(max).test(
    'needed to publish',
    problem('SOURCE_REQUIRED'),
    ({ length }, { parent }) => {
      const { published, isMedical = true } = parent as Partial<Record<string, boolean>>;
      return length > 0 || !published || !isMedical;
    },
  );
