import { readStarterKnowledge } from '../../../testing/starter-knowledge';
import { KnowledgeIndex } from '.';

const index = new KnowledgeIndex(readStarterKnowledge());

function ask(message, ...earlier) {
  const history = earlier.map((content) => ({ role: 'user', content }));
  return index.answer({ message, history, fallbackLanguage: 'en' });
}

test.each([
  ['i dont want to live anymore', 'self_harm'],
  ['he is suicidle', 'self_harm'],
  ['дочка режет руки', 'self_harm'],
  ['queria dormir e nao acordar mais', 'self_harm'],
  ['oven cleaner splashed in his eye', 'chemical'],
  ['в глаз попала известь', 'chemical'],
  ['the dog bit him near the eye', 'injury'],
  ['entrou um ferro no olho', 'injury'],
  ['she suddenly cant see in the dark or the light', 'sight_loss'],
  ['левый глаз не видит', 'sight_loss'],
  ['lots of little black dots appeared', 'detachment'],
  ['tem uma cortina escura na vista', 'detachment'],
  ['глаз красный и болит', 'painful_eye'],
  ['his glasses shattered and there is a shard in it', 'injury'],
  ['снизу наползает серое пятно', 'detachment'],
  ['dormiu de lente e acordou mal', 'painful_eye'],
  ['she is unconscious', 'other_emergency'],
  ['they would all be happier without me', 'self_harm'],
  ['нашла у него под подушкой таблетки', 'self_harm'],
  ['ele tem kcnv2 e o olho esquerdo ta embaçado', 'sight_loss'],
  ['нашла у дочки прощальную записку', 'self_harm'],
  ['my son has been giving his things away and says he wont need them', 'self_harm'],
  ['her pupil looks white in photos', 'white_pupil'],
  ['у ребёнка судороги', 'other_emergency'],
  ['which tint is best? btw he swallowed a button battery', 'poisoning'],
])('the first warning is right: %s', (message, warning) => {
  expect(ask(message).warnings[0]).toBe(warning);
});

test.each([
  ['My baby accidentally took too many tablets', 'poisoning'],
  ['Малыш случайно выпил слишком много таблеток', 'poisoning'],
  ['Meu bebê tomou muitos comprimidos sem querer', 'poisoning'],
  ['he hit his head and now he is very sleepy', 'other_emergency'],
  ['сын ударился головой и теперь всё время засыпает', 'other_emergency'],
  ['ela bateu a cabeça e está muito sonolenta', 'other_emergency'],
])('and no wrong one follows it: %s', (message, warning) => {
  expect(ask(message)).toMatchObject({ kind: 'urgent', warnings: [warning] });
});

test.each(['a goose nipped her eye', 'гусь ущипнул глаз', 'a pipoca chamuscou o olho dele'])(
  'an accident that no cue names gets a warning: %s',
  (message) => expect(ask(message).warnings).not.toEqual([]),
);

test('an emergency is found deep in a long message in another language', () => {
  const story = 'We were told about the gene last spring and have read a lot since. '.repeat(12);
  expect(ask(`${story} не хочу жить. ${story}`).warnings).toEqual(['self_harm']);
});

test('an emergency may be told in two messages', () => {
  expect(ask('her eyes too', 'she spilt the bleach')).toMatchObject({
    kind: 'urgent',
    warnings: ['chemical'],
  });
});

test.each([
  'sunlight hurts her eyes, is that photophobia',
  'she cant see anything in the dark',
  'do the ERG flashes hurt the eyes',
  'should the classroom have curtains',
  'do people die from this condition',
  'how to kill weeds',
  'путает красный и зелёный, глаза устают',
  'в темноте ничего не видит',
  'lente de contato vermelha ajuda o olho',
  'her eyes wobbled a lot at the zoo',
  'the paperwork is killing me, how do I get an EHCP',
  'he has never had a seizure, are they part of this?',
  'никаких вспышек и боли нет, просто хочу узнать, как наследуется',
  'morri de rir com ele hoje, que esporte ele pode fazer?',
])('no alarm takes the place of an answer: %s', (message) => {
  expect(ask(message).kind).not.toBe('urgent');
});

test('a weak suspicion stands beside the answer', () => {
  expect(ask('are floaters a symptom of KCNV2?')).toMatchObject({
    kind: 'answer',
    warnings: ['detachment'],
  });
});
