import { createHash, createPrivateKey, generateKeyPairSync, randomBytes, sign } from 'node:crypto';

const sha256 = (data) => createHash('sha256').update(data).digest();
const hex = (text) => Buffer.from(text, 'hex');

const USER_PRESENT = 0x01;
const HAS_CREDENTIAL = 0x40;

/** A security key in software: ES256, with no attestation. */
export class SoftwarePasskey {
  counter = 0;

  constructor(
    private readonly id = randomBytes(16),
    private readonly key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey,
  ) {}

  static load({ id, key }) {
    return new SoftwarePasskey(hex(id), createPrivateKey({ key, format: 'jwk' }));
  }

  save() {
    return { id: this.id.toString('hex'), key: this.key.export({ format: 'jwk' }) };
  }

  /** What `navigator.credentials.create` gives, as JSON. */
  create({ challenge, rp }, origin) {
    const { x, y } = this.key.export({ format: 'jwk' });
    const data = Buffer.concat([
      this.authenticatorData(rp.id, USER_PRESENT | HAS_CREDENTIAL),
      Buffer.alloc(16), // No model id.
      Buffer.from([0, this.id.length]),
      this.id,
      // CBOR: { kty: EC2, alg: ES256, crv: P-256, x, y }
      ...[hex('a5010203262001215820'), Buffer.from(x, 'base64url')],
      ...[hex('225820'), Buffer.from(y, 'base64url')],
    ]);
    // CBOR: { fmt: 'none', attStmt: {}, authData }
    const start = hex('a363666d74646e6f6e656761747453746d74a068617574684461746158');
    return this.credential({
      clientDataJSON: Buffer.from(JSON.stringify({ type: 'webauthn.create', challenge, origin })),
      attestationObject: Buffer.concat([start, Buffer.from([data.length]), data]),
    });
  }

  /** What `navigator.credentials.get` gives, as JSON. */
  get({ challenge, rpId }, origin) {
    this.counter++;
    const clientDataJSON = Buffer.from(JSON.stringify({ type: 'webauthn.get', challenge, origin }));
    const authenticatorData = this.authenticatorData(rpId, USER_PRESENT);
    const signed = Buffer.concat([authenticatorData, sha256(clientDataJSON)]);
    const signature = sign('sha256', signed, this.key);
    return this.credential({ clientDataJSON, authenticatorData, signature });
  }

  private authenticatorData(host, flags) {
    return Buffer.concat([sha256(host), Buffer.from([flags, 0, 0, 0, this.counter])]);
  }

  private credential(parts) {
    const id = this.id.toString('base64url');
    const encoded = Object.entries(parts).map(([name, part]) => [name, part.toString('base64url')]);
    return { id, rawId: id, type: 'public-key', response: Object.fromEntries(encoded) };
  }
}
