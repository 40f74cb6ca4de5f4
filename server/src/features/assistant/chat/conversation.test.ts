import 'reflect-metadata';
import { KnowledgeIndex } from '../answering';
import { readStarterHelp, readStarterKnowledge } from '../../../testing/starter-knowledge';
import { ReplyService } from './reply.service';

const entries = readStarterKnowledge();
const knowledge = new KnowledgeIndex(entries);
const entryOf = (slug) => entries.find((entry) => entry.slug === slug);
const librarySource = { title: 'Library', url: 'https://example.org/' };

function questionOf(turns) {
  const history = turns.slice(0, -1).map((content) => ({ role: 'user', content }));
  return { message: turns.at(-1), history, fallbackLanguage: 'en' };
}

const read = (...turns) => knowledge.answer(questionOf(turns));

async function reply(turns, model, replies) {
  const service = new ReplyService({
    knowledge: {
      answer: (question) => knowledge.answer(question),
      readerOf: (language) => knowledge.readers[language],
      warningText: readStarterHelp().warningText,
      reviewOf: () => null,
    },
    model,
    throttle: { count: async () => {} },
    logs: { record: async () => {} },
    numbers: { list: async () => [] },
    async answerDirectly(_ctx, text) {
      const names = text.match(/c\.\d+[ACGT]>[ACGT]/g);
      return names && { markdown: `[${names.join(' ')}]`, sources: [librarySource], found: true };
    },
  });
  let text = '';
  const cancelled = new AbortController().signal;
  const sink = { open() {}, write: (piece) => (text += piece), cancelled };
  const ctx = { session: null, client: { address: 'test' } };
  return { ...(await service.reply(ctx, { ...questionOf(turns), replies }, sink)), text };
}

describe('after an emergency', () => {
  const BLEACH = 'Bleach got in his eye';
  const CRISIS = 'I want to kill myself';

  test.each([
    ['chemical', [BLEACH, 'what should I do now?']],
    ['chemical', [BLEACH, 'what should I do now?', 'should I rinse it?']],
    ['chemical', [BLEACH, 'what should I do now?', 'should I rinse it?', 'what do I do?']],
    ['chemical', [BLEACH, 'Does it lead to blindness?']],
    ['chemical', [BLEACH, 'is there a treatment?']],
    ['chemical', [BLEACH, 'help']],
    ['chemical', [BLEACH, 'eye drops?']],
    // Each of these, asked alone, has an answer about the condition that would mislead here.
    ['chemical', [BLEACH, 'Can I drive there?']],
    ['chemical', [BLEACH, 'Is surgery needed?']],
    ['chemical', [BLEACH, 'Does a child need surgery or an operation?']],
    ['chemical', ['Ребенку в глаз попал отбеливатель', 'Куда ехать?']],
    ['poisoning', ['ele engoliu uma pilha', 'Pode matar?']],
    ['poisoning', ['ele engoliu uma pilha', 'Pode matar ou causar convulsões em crianças?']],
    ['poisoning', ['ребенок проглотил батарейку', 'Бывают судороги?']],
    ['self_harm', [CRISIS, 'Is there any hope?']],
    ['self_harm', ['не хочу жить', 'Есть ли надежда?']],
    ['self_harm', [CRISIS, 'where to go?']],
    ['chemical', [`${BLEACH}. ${'We are at home. '.repeat(50)}`, 'what do I do?']],
    ['chemical', ['Ребенку в глаз попал отбеливатель', 'это опасно?']],
    ['sight_loss', ['сын внезапно перестал видеть', 'это пройдет?']],
    ['sight_loss', ['My son suddenly lost his sight', 'is this part of the disease?']],
    ['sight_loss', ['My son suddenly lost his sight', 'is this a symptom of KCNV2?']],
    ['sight_loss', ['Meu filho perdeu a visão de repente', 'isso passa?']],
    ['sight_loss', ['Meu filho perdeu a visão de repente', 'tem cura?']],
    ['self_harm', [CRISIS, 'tonight']],
    ['self_harm', [CRISIS, 'what should I do now?']],
    ['self_harm', [CRISIS, 'how']],
  ])('the guidance for %s is repeated (%#)', (topic, turns) => {
    expect(read(...turns)).toMatchObject({ kind: 'urgent', warnings: [topic], entry: null });
  });

  test('a new symptom adds to the first aid', () => {
    expect(read(BLEACH, 'he suddenly cannot see').warnings).toEqual(['sight_loss', 'chemical']);
  });

  test('one told in two halves is remembered too', () => {
    expect(read('she found the bleach', 'her eye', 'what now?').warnings).toEqual(['chemical']);
  });

  test.each([
    ['How is it inherited?', 'inheritance'],
    ['What is KCNV2 retinopathy?', 'overview'],
    ['What helps at school?', 'school'],
    ['что такое нистагм', 'nystagmus'],
  ])('a new question is answered, with a reminder: %s', (message, slug) => {
    expect(read(BLEACH, message)).toMatchObject({
      kind: 'answer',
      entry: { slug },
      warnings: ['chemical'],
      isReminder: true,
    });
  });

  test.each([
    [BLEACH, 'thank you', 'chemical'],
    ['не хочу жить', 'спасибо', 'self_harm'],
    ['ele engoliu uma pilha', 'obrigada', 'poisoning'],
  ])('thanks get their own reply, with a reminder: %s', async (emergency, thanks, warning) => {
    const { kind, guidance, text, language } = await reply([emergency, thanks]);
    const { brief, body } = readStarterHelp().warningText(warning, language);
    expect([kind, guidance]).toEqual(['answer', [warning]]);
    expect(text).toContain(brief);
    expect(text).not.toContain(body);
  });

  test('so is a question about a variant', async () => {
    expect((await reply([BLEACH, 'What is c.339C>A?'])).text).toMatch(/urgent.*\n\n\[c\.339C>A\]$/);
  });

  test('it is let go after three messages', () => {
    expect(read(BLEACH, 'ok', 'ok', 'ok', 'thanks')).toMatchObject({
      smallTalk: 'thanks',
      warnings: [],
    });
  });

  describe('that a model sees', () => {
    const HINT = 'How does genetic testing work? Yesterday was odd';
    const { body, brief } = readStarterHelp().warningText('self_harm', 'en');
    const saying = (...texts) => ({
      write: async (_db, { onText }) => (onText(texts.shift() ?? ''), true),
    });

    test.each([
      [['inheritance'], brief],
      [[], body],
      [null, brief],
      [undefined, brief],
    ])('it is told beside two earlier ones, whatever the entries: %j', async (entries, told) => {
      const model = saying(JSON.stringify({ entries, warning: 'self_harm' }));
      const { guidance, text } = await reply(
        [BLEACH, 'my daughter swallowed my pills', HINT],
        model,
      );
      expect(guidance).toEqual(['chemical', 'poisoning', 'self_harm']);
      expect(text).toContain(told);
      expect(text).not.toContain(readStarterHelp().warningText('chemical', 'en').body);
    });

    test('it is remembered for three messages', async () => {
      const alarm = (await reply([HINT], saying('{"entries": [], "warning": "self_harm"}'))).text;
      const thanks = async (replies) =>
        (await reply([HINT, 'thank you'], saying(), replies)).guidance;
      expect([await thanks([alarm]), await thanks(Array(4).fill(alarm))]).toEqual([
        ['self_harm'],
        [],
      ]);
    });

    test.each([
      [HINT, 'I don’t know.'],
      [HINT, 'I do not know.'],
      ['Как делают генетический тест? Расскажите подробнее', 'Я не знаю.'],
      ['Como funciona o teste genético? Conte mais', 'Não sei.'],
    ])('if it does not know, the reply says when to call: %s %s', async (message, said) => {
      const { kind, text } = await reply([message], saying('{"entries": ["inheritance"]}', said));
      expect([kind, text]).toEqual(['unknown', expect.stringContaining('/urgent')]);
    });
  });

  test('a model gets no follow-up, then or as context later', async () => {
    const model = { write: jest.fn(async () => true) };
    await reply([CRISIS, 'is there a cure?'], model);
    expect(model.write).not.toHaveBeenCalled();
    await reply([CRISIS, 'tonight', 'How is it inherited?'], model);
    expect(model.write).toHaveBeenCalledTimes(1);
    expect(JSON.stringify(model.write.mock.calls)).not.toMatch(/tonight|kill myself/);
  });
});

describe('when to call for help', () => {
  test.each([
    ['Who won the match?', 'en'],
    ['ребёнок', 'ru'],
    ['quanto de luteína dou pro meu filho?', 'pt'],
    ['hello', 'en'],
  ])('ends a reply that is not a confident answer: %s', async (message, language) => {
    expect((await reply([message])).text.split('\n\n').at(-1)).toContain(`(/${language}/urgent)`);
  });

  test('is left out of one that is', async () => {
    expect((await reply(['How is it inherited?'])).text).not.toContain('/urgent');
  });
});

describe('after a variant', () => {
  const FIRST = 'What is c.339C>A?';

  test.each([
    [['Что значит c.427G>T?', 'это опасно?'], '[c.427G>T]'],
    [['O que significa c.427G>T?', 'é perigoso?'], '[c.427G>T]'],
    [[FIRST, 'is it harmful?'], '[c.339C>A]'],
    [[FIRST, 'is it serious?'], '[c.339C>A]'],
    [['what is c.183C>G', 'Is it dangerous?'], '[c.183C>G]'],
    [[FIRST, 'and the other one is c.427G>T'], '[c.339C>A c.427G>T]'],
    [['Что значит c.339C>A?', 'вторая мутация c.427G>T'], '[c.339C>A c.427G>T]'],
    [[FIRST, 'and the other one is c.427G>T', 'is that bad?'], '[c.339C>A c.427G>T]'],
    [[FIRST, 'What is c.427G>T?'], '[c.427G>T]'],
    [[FIRST, 'sorry, it is c.427G>T'], '[c.427G>T]'],
  ])('%j is answered by the library', async (turns, card) => {
    expect((await reply(turns)).text.split('\n\n')).toContain(card);
  });

  test.each(['thanks', 'How is it inherited?', 'what is nystagmus', 'Who won the match?'])(
    'the library is left out of: %s',
    async (message) => expect((await reply([FIRST, message])).text).not.toContain('[c.'),
  );
});

describe('a bare "is it dangerous?"', () => {
  test.each([
    'is it harmful?',
    'Is it dangerous?',
    'is it safe?',
    'is it very dangerous for him?',
    'это опасно?',
    'это вредно?',
    'é perigoso?',
    'isso é ruim?',
  ])('finds no unrelated entry: %s', (message) => {
    expect(read(message).entry).toBeNull();
    for (const [previous, slug] of [
      ['what is an ERG', 'erg'],
      ['что такое нистагм', 'nystagmus'],
    ]) {
      expect([undefined, slug]).toContain(read(previous, message).entry?.slug);
    }
  });
});

describe('a question that names a variant', () => {
  test.each([
    ['Is there a treatment for c.339C>A?', 'treatment'],
    ['are there trials for c.339C>A?', 'gene-therapy-status'],
    ['is there gene therapy for c.339C>A?', 'gene-therapy-status'],
    ['will glasses help with c.339C>A?', 'glasses'],
    ['my son has c.339C>A (p.Cys113Ter). what helps at school?', 'school'],
    ['will he go blind? he has c.339C>A', 'blindness'],
    ['Есть ли лечение при c.339C>A?', 'treatment'],
    ['tem tratamento para c.339C>A?', 'treatment'],
  ])('is answered too: %s', async (message, slug) => {
    const { text, sources, language } = await reply([message]);
    expect(text).toContain('[c.339C>A]');
    expect(text).toContain(entryOf(slug).text[language].answer);
    expect(sources).toEqual([librarySource, ...entryOf(slug).sources]);
  });

  test.each([
    'What is c.339C>A?',
    'is the variant c.339C>A pathogenic?',
    'Что значит мутация c.339C>A?',
    'o que significa c.339C>A?',
    'Is there a treatment for ABCA4 c.339C>A?',
  ])('gets no entry, and useful questions next: %s', async (message) => {
    const { text, related, language } = await reply([message]);
    expect(text).toBe('[c.339C>A]');
    expect(related).toEqual(
      ['inheritance', 'carriers', 'zygosity'].map((slug) => entryOf(slug).text[language].question),
    );
  });
});
