import type { EntityManager } from 'typeorm';
import { familyOf } from '../../affected-people';

const wordsOf = (text: string | null): string[] =>
  (text ?? '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** Russian names change their endings: «мама Миши» names Миша. */
const isFormOf = (word: string, name: string): boolean =>
  word === name ||
  (/^[а-я]{3,}$/.test(name) &&
    new RegExp(`^${name.replace(/[аяиь]$/, '')}(а|я|и|ы|ина?)$`).test(word));

/** Whether a card's name gives away her town or a child. Her own name is hers to use, even if shared. */
export async function tellsTooMuch(
  db: EntityManager,
  accountId: string,
  name: string,
): Promise<boolean> {
  const [profile] = await db.query<{ own: string; city: string }[]>(
    `SELECT forename || ' ' || surname AS own, city FROM profiles WHERE id = $1`,
    [accountId],
  );
  const own = wordsOf(profile?.own ?? null);
  const words = wordsOf(name).filter((word) => !own.includes(word));
  const holds = (secret: string): boolean => words.some((word) => isFormOf(word, secret));
  const town = wordsOf(profile?.city ?? null);
  const children = (await familyOf(db, accountId)).flatMap((person) =>
    wordsOf(person.name).slice(0, 1),
  );
  return children.some(holds) || (town.length > 0 && town.every(holds));
}
