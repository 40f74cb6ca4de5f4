import pino, { type Logger } from 'pino';

export type Log = Logger;

/** Database errors carry the query's values, which may be personal: keep only what is safe. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, code: (error as NodeJS.ErrnoException).code, stack: error.stack };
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
