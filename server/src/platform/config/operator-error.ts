/** A failure that whoever runs the site can mend. It is printed as one line, with no stack. */
export class OperatorError extends Error {}

/** Why a system call or a connection failed, in one line. */
export function reasonOf(error: unknown): string {
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, ' ');
}
