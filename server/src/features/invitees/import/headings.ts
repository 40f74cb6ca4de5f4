// The headings that are understood. Any other column is left unread, as it may be about a child.
import { fold } from '../../../platform/language';

const WHOSE =
  '(?:parent|parents|mother|mothers|mum|mums|mom|moms|guardian|guardians|contact|family|your|primary|main)';
const OF_WHOM =
  '(?:родителя|родителеи|мамы|матери|контакта|для связи|(?:do |da |dos |de |para )?(?:responsavel|responsaveis|mae|pais|contato|principal))';

const of = (names: string): RegExp => new RegExp(`^(?:${WHOSE} )?(?:${names})(?: ${OF_WHOM})*$`);

const COLUMNS = {
  email: of(
    'e ?mails?(?: address| addresses| адрес)?(?: \\d)?(?: value)?|mail|(?:эл|электронная|электр) почта|почта|адрес (?:эл |электроннои )?почты|(?:эл|электронныи) адрес|[еиэ] ?м[еаэ]и?и?л|(?:endereco de )?e ?mail|(?:correio|endereco) eletronico',
  ),
  forename: of('first ?name|given name|forename|имя|primeiro nome|nome proprio'),
  surname: of('last ?name|family name|surname|фамилия|sobrenome|ultimo nome'),
  surnameFirst: of('ф ?и ?о|фамилия (?:и )?имя(?: отчество)?'),
  name: of(
    'name|full name|parent|mother|mum|mom|guardian|contact|имя (?:и )?фамилия|полное имя|родитель|мама|контактное лицо|nome|nome completo|nome e sobrenome|responsavel|mae',
  ),
  language: of(
    '(?:preferred |member |contact )?(?:language|lang|locale)|язык(?: общения| писем)?|idioma(?: preferido)?|lingua',
  ),
  country: of('country|cc|address 1 country|страна(?: проживания)?|pais'),
  city: of('city|town|address 1 city|город|cidade|municipio'),
  phone: of(
    '(?:phone|telephone|mobile|tel|whatsapp)(?: number| 1 value)?|телефон|тел|telefone|celular',
  ),
  // Mailchimp's files of those who left, and of addresses that bounced.
  leftAt: of('unsub time|clean time'),
  status: of('(?:email marketing |subscription |member )?status|статус|situacao'),
};
export type ColumnName = keyof typeof COLUMNS;

export const plain = (text: string): string =>
  fold(text)
    .replaceAll('й', 'и')
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

export function columnOf(heading: string): ColumnName | undefined {
  // A hint in brackets is no part of it, unless it says that the column is the child's.
  const text = plain(
    heading
      .slice(0, 200)
      .replace(/\((?![^)]*(?:child|kid|son|daughter|реб|дет|crian|filh))[^)]*\)/gi, ''),
  );
  return (Object.keys(COLUMNS) as ColumnName[]).find((name) => COLUMNS[name].test(text));
}
