import { createHash, randomBytes } from 'node:crypto';

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored in place of a token, so that a copy of the database opens no account. */
export function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
