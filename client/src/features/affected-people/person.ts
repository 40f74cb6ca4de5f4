import type { AffectedPeopleQuery, OwnPersonFragment } from './AffectedPeople.generated';

export type Person = OwnPersonFragment;

export const isRegistered = ({ consents }: Person): boolean => consents.includes('STUDY_REGISTER');

/** The records that could be merged with this one. */
export const otherChildren = (person: Person, family: Person[]): Person[] =>
  family.filter((other) => other.id !== person.id && [person, other].every(isChild));

const isChild = ({ relation }: Person): boolean => relation === 'CHILD';

/** What each organiser's files call this person. */
export function codesOf({ id }: Person, exports: AffectedPeopleQuery['diaryExports']): string[] {
  const own = exports.filter(({ personId }) => personId === id);
  return [...new Set(own.map(({ organiser, pseudonym }) => `${organiser}: ${pseudonym}`))];
}
