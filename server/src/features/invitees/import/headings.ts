// The headings that are understood. Any other column is left unread, as it may be about a child.
import { fold } from '../../../platform/language';

const WHOSE =
  '(?:(?:parent|mother|mum|mom|father|dad|guardian|carer|caregiver)s?|or|contact|family|your|primary|main|best|preferred|ваш[аеи]?|контактны[еи]|основнои|seu|sua|melhor)';
const OF_WHOM =
  '(?:of (?:the )?(?:parent|mother|father|guardian)|родителя|родителеи|мамы|матери|папы|отца|контакта|для связи|(?:do |da |dos |de |para )?(?:responsavel|responsaveis|mae|pai|pais|contato|principal))';

const of = (names: string): RegExp =>
  new RegExp(`^(?:${WHOSE} ){0,4}(?:${names})(?: ${OF_WHOM})*$`);

const COLUMNS = {
  email: of(
    'e ?mails?(?: address| addresses| адрес)?(?: \\d)?(?: value)?|mail|(?:эл|электронная|электр) почта|почта|адрес (?:эл |электроннои )?почты|(?:эл|электронныи) адрес|[еиэ] ?м[еаэ]и?и?л|(?:endereco de )?e ?mail|(?:correio|endereco) eletronico',
  ),
  forename: of('first ?name|given name|forename|имя|primeiro nome|nome proprio'),
  surname: of('last ?name|family name|surname|фамилия|sobrenome|ultimo nome'),
  surnameFirst: of('ф ?и ?о|фамилия (?:и )?имя(?: отчество)?'),
  name: of(
    'names?|full name|(?:parent|guardian|carer|caregiver)s?|mother|mum|mom|father|dad|contact|имя (?:и )?фамилия|полное имя|имена|родител[ьи]|мама|папа|контактное лицо|nomes?|nome completo|nome e sobrenome|responsave(?:l|is)|mae|pai',
  ),
  language: of(
    '(?:preferred |member |contact )?(?:language|lang|locale)|язык(?: общения| писем)?|idioma(?: preferido)?|lingua',
  ),
  country: of('country|cc|address 1 country|страна(?: проживания)?|pais'),
  city: of('city|town|address 1 city|город|cidade|municipio'),
  phone: of(
    '(?:phone|telephone|mobile|tel|whatsapp)(?: number| 1 value)?|телефон|тел|telefone|celular',
  ),
  // A tick or a date, as in Mailchimp's files of those who left and of addresses that bounced.
  hasLeft: of(
    'unsub time|clean time|unsubscribed?|opt(?:ed)? out|bounced|(?:do not|dont|no) (?:contact|e ?mail|mail|write)|отписал\\S+|отписка|не писать|не беспокоить|descadastrad[oa]s?|nao (?:contatar|enviar|escrever)',
  ),
  status: of(
    '(?:email marketing |subscription |member )?status|subscribed|opt(?:ed)? in|consent|(?:ok|okay|permission|consent|happy) to (?:contact|e ?mail)|(?:can|may) (?:we )?(?:contact|e ?mail)|статус|можно писать|согласие(?: на рассылку)?|situacao|pode contatar|consentimento|aceita e ?mails?',
  ),
};
export type ColumnName = keyof typeof COLUMNS;

export const plain = (text: string): string =>
  fold(text)
    .replaceAll('й', 'и')
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

/** In brackets, these say that the column is somebody else's, or out of date. */
const NOT_HERS =
  /child|kid|\bson\b|daughter|doctor|clinic|school|teacher|\bold\b|former|реб|дет|врач|клиник|школ|стар|crian|filh|m[ée]dic|escola|antig/i;

export function columnOf(heading: string): ColumnName | undefined {
  const text = plain(
    heading.slice(0, 200).replace(/\([^)]*\)/g, (hint) => (NOT_HERS.test(hint) ? hint : '')),
  );
  return (Object.keys(COLUMNS) as ColumnName[]).find((name) => COLUMNS[name].test(text));
}

const OWNERS = {
  mother: /(^| )(mothers?|m[ou]ms?|мам[аы]|матери|mae)( |$)/,
  father: /(^| )(fathers?|dads?|пап[аы]|отца|pai)( |$)/,
  parent: /(^| )(parents?|guardians?|carers?|caregivers?|родител\S+|responsave\S+|pais)( |$)/,
};

export interface Column {
  name?: ColumnName;
  /** If its heading says. */
  owner?: string;
}

export const isAboutName = ({ name }: Column): boolean =>
  name === 'name' || name === 'forename' || name === 'surname' || name === 'surnameFirst';

/** "Pais" is the parents, and also "País" as it is often typed. */
const PARENTS_OR_COUNTRY = /^\s*pais\s*$/i;

export function columnsOf(headings: string[], holdsCountries: (at: number) => boolean): Column[] {
  const columns = headings.map((heading, at) => ({
    name: PARENTS_OR_COUNTRY.test(heading) && !holdsCountries(at) ? 'name' : columnOf(heading),
    owner: Object.entries(OWNERS).find(([, words]) =>
      words.test(plain(heading.slice(0, 200))),
    )?.[0],
  }));
  // Beside a parent's name or address, a bare "Name" is the child's.
  const namesParent = columns.some(
    (column) => (isAboutName(column) || column.name === 'email') && column.owner,
  );
  return columns.map((column) =>
    namesParent && isAboutName(column) && !column.owner ? {} : column,
  );
}
