import { translate } from '../../../platform/messages';
import { LANGUAGES } from '../../../shared/languages';
import {
  readStarterEmergencyNumbers,
  readStarterKnowledge,
} from '../../../testing/starter-knowledge';
import { buildIndex, composeReply, type AnswerResult, type Reply, type UrgentTopic } from '.';
import { URGENT_SOURCES } from './urgent-sources';

const index = buildIndex(readStarterKnowledge());
const numbers = readStarterEmergencyNumbers();
const ask = (message: string): AnswerResult => index.answer({ message, fallbackLanguage: 'en' });
const reply = (message: string): Reply => composeReply(ask(message), numbers, translate);

describe('composeReply', () => {
  it('shows which question it is answering, and the sources', () => {
    const { markdown, sources } = reply('is it catching');
    expect(markdown).toMatch(/^\*\*Is it contagious\?\*\*\n\nNo/);
    expect(sources[0]?.title).toBe('University of Arizona');
  });

  it('puts the refusal before the general facts, and offers each separately', () => {
    const { adviceRefusal, body, markdown } = reply('will my son go blind');
    expect(adviceRefusal).toContain('eye doctor');
    expect(body).toContain('group');
    expect(markdown).toBe(`${adviceRefusal}\n\n${body}`);
  });

  it("lists numbers with country and purpose, the reader's first", () => {
    const { urgentGuidance } = reply('caiu água sanitária no olho');
    expect(urgentGuidance).toContain('15 minutos');
    expect(urgentGuidance).toContain('emergência local.\n\n- Brasil, ambulância (SAMU): **192**');
    expect(urgentGuidance).not.toContain('188');
  });

  it('adds crisis lines for self-harm', () => {
    expect(reply('i want to die').markdown).toContain('United States, crisis line: **988**');
  });

  it('still gives guidance with no numbers or a mistyped country', () => {
    const result = ask('bleach in her eye');
    expect(composeReply(result, [], translate).markdown).toMatch(/local emergency number\.$/);
    const mistyped = [{ ...numbers[0]!, country: 'b r' }];
    expect(composeReply(result, mistyped, translate).markdown).toContain('b r, ambulance');
  });

  it.each(LANGUAGES)('has guidance for every emergency in %s', (language) => {
    const urgentTopics = Object.keys(URGENT_SOURCES) as UrgentTopic[];
    const result = { ...ask('bleach in her eye'), language, urgentTopics };
    const { urgentGuidance } = composeReply(result, [], translate);
    expect(urgentGuidance.match(/^\*\*/gm)).toHaveLength(urgentTopics.length);
  });
});
