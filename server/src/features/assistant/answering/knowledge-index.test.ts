import { readStarterKnowledge } from '../../../testing/starter-knowledge';
import { buildIndex, type AnswerResult, type KnownAnswer } from '.';

const starter = readStarterKnowledge();
const index = buildIndex(starter);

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

  it.each(['a', 'in ', 'не ', '1.', 'eye hit ', 'kcn v ', 'xylophonic '])(
    'stays fast on 2,000 characters of "%s"',
    (unit) => {
      const started = performance.now();
      ask(unit.repeat(2000).slice(0, 2000));
      expect(performance.now() - started).toBeLessThan(500);
    },
  );
});

describe('an account that no entry explains', () => {
  it.each(['a goose nipped her eye', 'гусь ущипнул глаз', 'a pipoca chamuscou o olho dele'])(
    'is urgent, though no cue names the accident: %s',
    (message) => expect(ask(message).kind).toBe('urgent'),
  );

  it('stays calm about a usual sign of the condition', () => {
    expect(ask('her eyes wobbled a lot at the zoo').kind).not.toBe('urgent');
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
      en: { question: 'Can people with KCNV2 drive?', answer: 'Rules differ. Ask the DVLA.' },
    },
  };
  const extended = buildIndex([...starter, added]);

  it('answers a subject that was declined before, from a bare question and answer', () => {
    const message = 'is driving possible with this condition';
    expect(ask(message).kind).toBe('unknown');
    expect(extended.answer({ message, fallbackLanguage: 'en' }).entry?.slug).toBe('added');
  });

  it('finds an untranslated entry by a name in it', () => {
    const result = extended.answer({ message: 'что такое DVLA', fallbackLanguage: 'en' });
    expect(result).toMatchObject({
      language: 'ru',
      retrieved: [{ slug: 'added', language: 'en' }],
    });
  });

  it('raises the alarm with no entries at all', () => {
    const result = buildIndex([]).answer({ message: 'bleach in her eye', fallbackLanguage: 'en' });
    expect(result.urgentTopics).toEqual(['chemical']);
  });
});
