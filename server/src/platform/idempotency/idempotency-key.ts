import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { RequestError } from '../request-error';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** A caller's key, with the request that it came with. Neither is stored, and both open the answer. */
export class IdempotencyKey {
  private constructor(
    private readonly key: string,
    private readonly request: string,
  ) {}

  static of({ headers }: IncomingMessage, request: string): IdempotencyKey | undefined {
    const key = headers['idempotency-key']?.toString();
    if (key === undefined) return undefined;
    if (/^[ -~]{1,255}$/.test(key)) return new IdempotencyKey(key, request);
    const message = 'An Idempotency-Key is 1 to 255 printable ASCII characters, such as a UUID.';
    throw new RequestError('BAD_USER_INPUT', message);
  }

  get digest(): string {
    return this.derive('key').toString('base64url');
  }

  get requestDigest(): string {
    return this.derive('request', this.request).toString('base64url');
  }

  callerDigest(kind: 'account' | 'session' | 'visitor', id = ''): string {
    return this.derive(kind, id).toString('base64url');
  }

  seal(value: object): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.derive('answer', this.request), nonce);
    const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return Buffer.concat([nonce, text, cipher.getAuthTag()]).toString('base64');
  }

  open(sealed: string): unknown {
    const bytes = Buffer.from(sealed, 'base64');
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const cipher = createDecipheriv(CIPHER, this.derive('answer', this.request), nonce);
    cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const text = cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
    return JSON.parse(Buffer.concat([text, cipher.final()]).toString());
  }

  private derive(purpose: string, text = ''): Buffer {
    return createHmac('sha256', this.key).update(`${purpose}\n${text}`).digest();
  }
}
