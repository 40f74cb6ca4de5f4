import pino, { type Logger } from 'pino';

export type Log = Logger;

/** A message may quote what it failed on: the value that a column refused, or an address. */
function withoutValues(text: string, code: unknown): string {
  const isAboutValue = /^22\w{3}$/.test(String(code)); // PostgreSQL's "data exception".
  const unquoted = isAboutValue ? text.replace(/".*"/s, '"…"') : text;
  return unquoted.replace(/[^\s/\\<>"'(]{1,64}@[\p{L}\d-]+(\.[\p{L}\d-]+)*\.\p{L}+/gu, '…@…');
}

/** Database errors carry the query's values, which may be personal: keep only what is safe. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: withoutValues(String(error), null) };
  const { name, code, stack } = error as NodeJS.ErrnoException;
  return { type: name, code, stack: stack && withoutValues(stack, code) };
}

/** JSON lines on standard error. Standard output is for what the operator must read. */
export function createLog(
  level: pino.LevelWithSilent = 'info',
  destination: pino.DestinationStream = process.stderr,
): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
