import { getCountryCallingCode, isSupportedCountry } from 'libphonenumber-js';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useLinkToken } from '../../../lib/paths';
import { Notice } from '../../../ui/Notice';
import { useHydrated } from '../../../ui/useHydrated';
import { useText } from '../../../ui/useText';
import { SignUpCode } from './SignUpCode';
import { useSignUpEmailQuery } from './SignUpCode.generated';
import { SignUpForm } from './SignUpForm';
import { useSignUpPrefillQuery, type SignUpPrefillQuery } from './SignUpForm.generated';

function prefillOf(known: NonNullable<SignUpPrefillQuery['signUpPrefill']>): object {
  const { country } = known;
  const hasCode = country && isSupportedCountry(country);
  return { ...known, ...(hasCode && { phoneCountryCode: `+${getCountryCallingCode(country)}` }) };
}

/** The server holds a sign-up that awaits its code, so a reload comes back to that step. */
export function SignUp(): ReactNode {
  const t = useText();
  const held = useSignUpEmailQuery().data?.signUpEmail;
  const [sentTo = held, setSentTo] = useState<string | null>();
  // The server never sees what follows `#`.
  const linked = useLinkToken();
  const token = useHydrated() ? linked : '';
  const query = useSignUpPrefillQuery({ variables: { token }, skip: !token });

  if (sentTo) return <SignUpCode email={sentTo} onChange={setSentTo} />;
  if (!token) return <SignUpForm onCodeSent={setSentTo} />;
  return (
    <Loaded query={query} failure="content.loadFailed">
      {({ signUpPrefill: known }) => (
        <>
          <Notice data-testid={known ? 'invited' : 'invitation-lapsed'}>
            {t(known ? 'signup.invited' : 'signup.invitationLapsed')}
          </Notice>
          <SignUpForm
            invitation={known ? { token, prefill: prefillOf(known) } : undefined}
            onCodeSent={setSentTo}
          />
        </>
      )}
    </Loaded>
  );
}
