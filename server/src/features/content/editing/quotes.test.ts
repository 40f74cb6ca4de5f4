import { quotes } from './quotes';

test.each([
  'Is there a summer camp for families?',
  'Can people with KCNV2 have an MRI?',
  'Есть ли летний лагерь для семей?',
  'Existe colônia de férias para famílias?',
])('anybody could have asked: %s', (question) => expect(quotes(question, question)).toBe(false));

test.each([
  'Is there a summer camp for Anton?',
  'is there a summer camp for my daughter',
  'Is there a camp for a girl of 7?',
  'We live far away. Is there a camp?',
  'есть ли летний лагерь для нашей дочки',
  'existe colônia de férias pra minha filha',
])('one family asked: %s', (question) => expect(quotes(question, question)).toBe(true));

test.each([
  ['Anton can swim.', 'Can my son Anton swim?', true],
  ['Антон может плавать.', 'Можно ли сыну Антону плавать?', true],
  ['С Машей всё хорошо.', 'Дочка Маша боится света', true],
  ['João pode nadar.', 'Meu filho, João, pode nadar?', true],
  ['Children can swim.', 'Can my son Anton swim?', false],
  ['Luxturna is for another gene.', 'Can my son have Luxturna?', false],
])('a lone name: %s', (answer, question, isQuoted) =>
  expect(quotes(answer, question)).toBe(isQuoted),
);
