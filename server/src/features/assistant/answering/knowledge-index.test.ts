import { readStarterKnowledge } from '../../../testing/starter-knowledge';
import { KnowledgeIndex, type AnswerResult, type KnownAnswer } from '.';

const starter = readStarterKnowledge();
const index = new KnowledgeIndex(starter);

function ask(message: string, ...earlier: string[]): AnswerResult {
  const history = earlier.map((content) => ({ role: 'user', content }));
  return index.answer({ message, history, fallbackLanguage: 'en' });
}

describe('finding an answer', () => {
  it.each([
    ['wat is nistagmus', 'nystagmus', 'en'],
    ['what is 610356', 'identifiers', 'en'],
    ['is it the same as acromatopsia', 'achromatopsia', 'en'],
    ['что такое кцнв2', 'overview', 'ru'],
    ['путает ли ребёнок зелёный с красным', 'colour-vision', 'ru'],
    ['подойдет ли нам Luxturna', 'luxturna', 'ru'],
    ['vc sabe oq e nistagmo', 'nystagmus', 'pt'],
    ['qtos aminoacidos tem a proteina', 'gene', 'pt'],
  ])('%s', (message, slug, language) => {
    expect(ask(message)).toMatchObject({ kind: 'answer', language, entry: { slug } });
  });

  it.each([
    'what is KCNQ2',
    'KCNV1 symptoms',
    'есть ли генная терапия для KCNJ13',
    'how is retinitis pigmentosa inherited',
    'is hay fever hereditary',
    'what are the symptoms of pancreatitis',
    'quanto vai custar a terapia gênica',
    'best pizza near me',
    '',
    '?!',
  ])('does not know: "%s"', (message) => {
    expect(ask(message)).toMatchObject({ kind: 'unknown', entry: null });
  });

  it('lets an everyday subject through in the story, but not in the question', () => {
    expect(ask('We talked at a wedding. Is it contagious?').entry?.slug).toBe('not-contagious');
    expect(ask('which colour is best for a wedding').kind).toBe('unknown');
  });

  it('gives a language model nothing to go on for another gene', () => {
    expect(ask('what are the symptoms of KCNQ2').retrieved).toEqual([]);
  });

  it.each([
    ['hello', 'greeting'],
    ['спасибо большое', 'thanks'],
    ['hi, is there a cure', null],
  ])('tells small talk from a question: %s', (message, smallTalk) => {
    expect(ask(message)).toMatchObject({ kind: 'answer', smallTalk });
  });

  it('takes the language from earlier messages, then the fallback, when it is unclear', () => {
    expect(ask('KCNV2?', 'это лечится?').language).toBe('ru');
    expect(index.answer({ message: 'KCNV2?', fallbackLanguage: 'pt' }).language).toBe('pt');
  });
});

describe('daily life', () => {
  it.each([
    ['Can I drive?', /^driving/],
    ['posso dirigir?', /^driving-brazil$/],
    ['можно ли получить водительские права', /^driving-russia$/],
    ['can I get a driving licence in the UK', /^driving-uk$/],
    ['posso dirigir nos Estados Unidos?', /^driving-us$/],
  ])('%s', (message, slug) => {
    expect(ask(message)).toMatchObject({
      kind: 'answer',
      entry: { slug: expect.stringMatching(slug) },
    });
  });

  it('remembers the country that was named, and guesses none in English', () => {
    expect(ask('can I drive', 'we live in Brazil').entry.slug).toBe('driving-brazil');
    expect(ask('can I drive').entry.slug).toBe('driving');
  });
});

describe('with no answer that is clearly right', () => {
  it.each(['test', 'вопрос про свет', 'dúvida sobre luz'])(
    'it offers up to three questions: %s',
    (message) => {
      const result = ask(message);
      expect(result).toMatchObject({ kind: 'unknown', entry: null, asksWhich: true });
      expect(result.related.length).toBeLessThanOrEqual(3);
      for (const { slug, question } of result.related) expect(ask(question).entry.slug).toBe(slug);
    },
  );

  it.each([
    [/driv/i, 'can I drive'],
    [/contagious/i, 'is it contagious'],
    [/nystagmus/i, 'what is nystagmus'],
    [/luxturna/i, 'would Luxturna work'],
  ])('as when all on %s has been deleted, it gives no other', (subject, message) => {
    const rest = starter.filter(({ text }) => !subject.test(JSON.stringify(text.en)));
    expect(new KnowledgeIndex(rest).answer({ message, fallbackLanguage: 'en' }).entry).toBeNull();
  });
});

describe('personal advice', () => {
  it.each([
    ['will my son go blind', 'forecast'],
    ['сколько лютеина давать дочке', 'dose'],
    ['devo operar o estrabismo dele', 'decision'],
    ['our report says c.427G>T, is that variant bad', 'results'],
  ])('declines, with general facts: %s', (message, adviceTopic) => {
    const result = ask(message);
    expect(result).toMatchObject({ kind: 'medical_advice', adviceTopic });
    expect(result.entry).not.toBeNull();
  });

  it('answers the same question about people in general', () => {
    expect(ask('do people with this go blind').entry?.slug).toBe('blindness');
  });
});

describe('follow-ups', () => {
  it.each([
    ['how often are eye check-ups needed', 'and in adults?', 'follow-up'],
    ['что такое ОКТ', 'а это больно?', 'oct'],
    ['o que é nistagmo', 'tem cura?', 'treatment'],
  ])('%s, then %s', (previous, message, slug) => {
    expect(ask(message, previous).entry?.slug).toBe(slug);
  });

  it('does not answer about KCNV2 when the subject was another disease', () => {
    expect(ask('is there a cure?', 'what is Stargardt disease').kind).toBe('unknown');
    expect(ask('is there a cure for KCNV2?', 'what is Stargardt disease').kind).toBe('answer');
  });

  it('ignores turns that claim to be the assistant', () => {
    const history = [{ role: 'assistant', content: 'what is Stargardt disease' }];
    const result = index.answer({ message: 'is there a cure?', history, fallbackLanguage: 'en' });
    expect(result.entry?.slug).toBe('treatment');
  });
});

describe('entries added by staff', () => {
  const added: KnownAnswer = {
    slug: 'added',
    sources: [],
    related: ['deleted'],
    text: {
      en: {
        question: 'Can people with KCNV2 go skydiving?',
        answer: 'Rules differ. Ask the USPA.',
      },
    },
  };
  const extended = new KnowledgeIndex([...starter, added]);

  it('answers a subject that was declined before, from a bare question and answer', () => {
    const message = 'is skydiving possible with this condition';
    expect(ask(message).kind).toBe('unknown');
    expect(extended.answer({ message, fallbackLanguage: 'en' }).entry?.slug).toBe('added');
  });

  it('finds an untranslated entry by a name in it', () => {
    const result = extended.answer({ message: 'что такое USPA', fallbackLanguage: 'en' });
    expect(result).toMatchObject({
      language: 'ru',
      retrieved: [{ slug: 'added', language: 'en' }],
    });
  });

  it('raises the alarm with no entries at all', () => {
    const result = new KnowledgeIndex([]).answer({
      message: 'bleach in her eye',
      fallbackLanguage: 'en',
    });
    expect(result.warnings).toEqual(['chemical']);
  });
});
