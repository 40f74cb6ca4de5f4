import type {
  AuthenticationResponseJSON,
  RegistrationResponseJSON,
  WebAuthnCredential,
} from '@simplewebauthn/server';
import type { Account } from '../users/account.entity';
import type { SecondFactorRecord } from './second-factor.entity';

// A passkey follows a password here, so touching it is enough: no PIN or fingerprint is demanded.

export interface PasskeyOptions {
  challenge: string;
}

export interface Ceremony {
  origin: string;
  /** What the browser returned, as JSON. Nothing in it is trusted. */
  credential: object;
  spendChallenge: (challenge: string) => Promise<boolean>;
}

type PasskeyColumns = Pick<SecondFactorRecord, 'key' | 'credentialId' | 'transports' | 'counter'>;

/** Loaded on first use: it takes a tenth of the start-up time, and few members have a passkey. */
const webAuthn = () => import('@simplewebauthn/server');

const hostOf = (origin: string): string => new URL(origin).hostname;

function toCredential(factor: SecondFactorRecord): WebAuthnCredential {
  return {
    id: factor.credentialId ?? '',
    publicKey: new Uint8Array(Buffer.from(factor.key ?? '', 'base64url')),
    counter: factor.counter,
    transports: factor.transports,
  };
}

function descriptorsOf(
  factors: SecondFactorRecord[],
): Pick<WebAuthnCredential, 'id' | 'transports'>[] {
  return factors
    .filter(({ kind }) => kind === 'PASSKEY')
    .map(toCredential)
    .map(({ id, transports }) => ({ id, transports }));
}

function expectations({ origin, spendChallenge }: Ceremony) {
  return {
    expectedChallenge: spendChallenge,
    expectedOrigin: origin,
    expectedRPID: hostOf(origin),
    requireUserVerification: false,
  };
}

export async function registrationOptions(
  origin: string,
  account: Account,
  existing: SecondFactorRecord[],
): Promise<PasskeyOptions> {
  const { generateRegistrationOptions } = await webAuthn();
  return generateRegistrationOptions({
    rpID: hostOf(origin),
    rpName: hostOf(origin),
    userName: account.email,
    userID: new TextEncoder().encode(account.id),
    excludeCredentials: descriptorsOf(existing),
  });
}

export async function authenticationOptions(
  origin: string,
  factors: SecondFactorRecord[],
): Promise<PasskeyOptions> {
  const { generateAuthenticationOptions } = await webAuthn();
  return generateAuthenticationOptions({
    rpID: hostOf(origin),
    allowCredentials: descriptorsOf(factors),
  });
}

/** What to store of a new passkey, or null if the browser's answer does not hold. */
export async function verifyRegistration(ceremony: Ceremony): Promise<PasskeyColumns | null> {
  const { verifyRegistrationResponse } = await webAuthn();
  const outcome = await verifyRegistrationResponse({
    response: ceremony.credential as RegistrationResponseJSON,
    ...expectations(ceremony),
  }).catch(() => null);
  if (!outcome?.verified) return null;

  const { id, publicKey, counter, transports } = outcome.registrationInfo.credential;
  return {
    credentialId: id,
    key: Buffer.from(publicKey).toString('base64url'),
    counter,
    transports: [transports ?? []]
      .flat()
      .filter((name) => typeof name === 'string' && /^[a-z-]{1,20}$/.test(name)),
  };
}

/** The passkey that signed the challenge, with its new counter; or null. */
export async function verifyAuthentication(
  ceremony: Ceremony,
  factors: SecondFactorRecord[],
): Promise<{ id: string; counter: number } | null> {
  const response = ceremony.credential as AuthenticationResponseJSON;
  const factor = factors.find(({ credentialId }) => credentialId && credentialId === response.id);
  if (!factor) return null;

  const { verifyAuthenticationResponse } = await webAuthn();
  const outcome = await verifyAuthenticationResponse({
    response,
    credential: toCredential(factor),
    ...expectations(ceremony),
  }).catch(() => null);
  return outcome?.verified
    ? { id: factor.id, counter: outcome.authenticationInfo.newCounter }
    : null;
}
