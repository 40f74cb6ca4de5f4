import { useState, type ReactNode } from 'react';
import { SignUpCode } from './SignUpCode';
import { useSignUpEmailQuery } from './SignUpCode.generated';
import { SignUpForm } from './SignUpForm';

/** The server holds a sign-up that awaits its code, so a reload comes back to that step. */
export function SignUp(): ReactNode {
  const held = useSignUpEmailQuery().data?.signUpEmail;
  const [sentTo = held, setSentTo] = useState<string | null>();
  if (!sentTo) return <SignUpForm onCodeSent={setSentTo} />;
  return <SignUpCode email={sentTo} onChange={setSentTo} />;
}
