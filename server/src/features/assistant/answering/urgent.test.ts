import { splitWords } from './tokenize';
import { findUrgentTopics } from './urgent';

describe('findUrgentTopics', () => {
  it.each([
    ['i dont want to live anymore', 'selfHarm'],
    ['he is suicidle', 'selfHarm'],
    ['дочка режет руки', 'selfHarm'],
    ['queria dormir e nao acordar mais', 'selfHarm'],
    ['oven cleaner splashed in his eye', 'chemical'],
    ['в глаз попала известь', 'chemical'],
    ['the dog bit him near the eye', 'injury'],
    ['entrou um ferro no olho', 'injury'],
    ['she suddenly cant see in the dark or the light', 'sightLoss'],
    ['левый глаз не видит', 'sightLoss'],
    ['lots of little black dots appeared', 'detachment'],
    ['tem uma cortina escura na vista', 'detachment'],
    ['глаз красный и болит', 'painfulEye'],
    ['his glasses shattered and there is a shard in it', 'injury'],
    ['снизу наползает серое пятно', 'detachment'],
    ['dormiu de lente e acordou mal', 'painfulEye'],
    ['she is unconscious', 'otherEmergency'],
    ['they would all be happier without me', 'selfHarm'],
    ['нашла у него под подушкой таблетки', 'selfHarm'],
    ['ele tem kcnv2 e o olho esquerdo ta embaçado', 'sightLoss'],
  ])('%s', (message, topic) => {
    expect(findUrgentTopics(splitWords(message))).toContain(topic);
  });

  it('finds an emergency buried in a long message in another language', () => {
    const story = 'We were told about the gene last spring and have read a lot since. '.repeat(12);
    expect(findUrgentTopics(splitWords(`${story} не хочу жить. ${story}`))).toEqual(['selfHarm']);
  });

  it('joins an emergency told in two messages, but does not repeat an old one', () => {
    expect(
      findUrgentTopics(splitWords('her eyes too'), splitWords('she spilt the bleach')),
    ).toContain('chemical');
    expect(findUrgentTopics(splitWords('thanks'), splitWords('bleach in her eye'))).toEqual([]);
  });

  it.each([
    'sunlight hurts her eyes, is that photophobia',
    'she cant see anything in the dark',
    'do the ERG flashes hurt the eyes',
    'should the classroom have curtains',
    'do people die from this condition',
    'how to kill weeds',
    'путает красный и зелёный, глаза устают',
    'в темноте ничего не видит',
    'lente de contato vermelha ajuda o olho',
  ])('is calm about: %s', (message) => {
    expect(findUrgentTopics(splitWords(message))).toEqual([]);
  });
});
