import { strengthOf } from './password-strength';

it.each([
  ['abc123', 'weak'],
  ['password1234567', 'weak'],
  ['senhasenhasenha', 'weak'],
  ['8916123456712', 'weak'],
  ['aaaaaaaaaaaaaaaaaaaa', 'weak'],
  ['lamp river', 'fair'],
  ['сова чайник дорога', 'strong'],
])('%s is %s', (password, strength) => {
  expect(strengthOf(password)).toBe(strength);
});
