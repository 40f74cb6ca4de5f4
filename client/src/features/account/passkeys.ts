import {
  startAuthentication,
  startRegistration,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/browser';
import type { Payload } from '../../lib/api/payload';

// Each gives null when the browser or the person declines: browsers do not say which it was.

export const PASSKEY_FAILED: Payload = { userErrors: [{ code: 'INVALID_PASSKEY' }] };

export function createPasskey(options: object): Promise<object | null> {
  const optionsJSON = options as PublicKeyCredentialCreationOptionsJSON;
  return startRegistration({ optionsJSON }).catch(() => null);
}

export function signWithPasskey(options: object): Promise<object | null> {
  const optionsJSON = options as PublicKeyCredentialRequestOptionsJSON;
  return startAuthentication({ optionsJSON }).catch(() => null);
}
