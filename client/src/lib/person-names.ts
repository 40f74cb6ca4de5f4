import type { Relation } from '@shared/validation/affected-person';
import type { Translate } from '../ui/useText';

interface Named {
  name: string | null;
  relation: Relation;
  birthYear: number;
}

export const firstNameOf = (t: Translate, { name, relation }: Named): string =>
  name ?? t(`person.relation.${relation}`);

export const nameAndYearOf = (t: Translate, person: Named): string =>
  `${firstNameOf(t, person)}, ${person.birthYear}`;
