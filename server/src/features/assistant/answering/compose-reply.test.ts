import { WARNINGS } from '../../../shared/chat';
import { LANGUAGES } from '../../../shared/languages';
import { readStarterHelp, readStarterKnowledge } from '../../../testing/starter-knowledge';
import { composeBody, composeRefusal, composeWarnings, KnowledgeIndex } from '.';

const index = new KnowledgeIndex(readStarterKnowledge());
const help = readStarterHelp();
const ask = (message) => index.answer({ message, fallbackLanguage: 'en' });
const warningsOf = (message, numbers = help.numbers) =>
  composeWarnings(ask(message), { ...help, numbers });

test('an answer shows which question it is answering', () => {
  expect(composeBody(ask('is it catching'))).toMatch(/^\*\*Is it contagious\?\*\*\n\nNo/);
});

test('a refusal of advice comes with the general facts', () => {
  const result = ask('will my son go blind');
  expect(composeRefusal(result)).toContain('eye doctor');
  expect(composeBody(result)).toContain('group');
});

test("numbers can be dialled, and the reader's come first", () => {
  const text = warningsOf('caiu água sanitária no olho');
  expect(text).toContain('15 minutos');
  expect(text).toMatch(/\n\n- Brasil, ambulância \(SAMU\): \W*\[192\]\(tel:192\)/);
  expect(text).not.toContain('188');
});

test('crisis lines are added for self-harm, and for no accident', () => {
  expect(warningsOf('i want to die')).toContain('[988](tel:988)');
  expect(warningsOf('My baby accidentally took too many tablets')).not.toContain('988');
});

test('guidance is still given with no numbers or a mistyped country', () => {
  expect(warningsOf('bleach in her eye', [])).toContain('local emergency number');
  const mistyped = [{ ...help.numbers[0], country: 'b r' }];
  expect(warningsOf('bleach in her eye', mistyped)).toContain('b r, ambulance');
});

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(WARNINGS)('%s has a full form, and a short one that links to help', (warning) => {
    const result = { ...ask('bleach in her eye'), language, warnings: [warning] };
    const { body, brief } = help.warningText(warning, language);
    expect(composeWarnings(result, help)).toContain(body);

    const beside = composeWarnings({ ...result, kind: 'answer' }, help);
    expect(beside).toContain(brief);
    expect(beside).toContain(`(/${language}/urgent)`);
    expect(beside.length).toBeLessThan(350);
  });
});
