import { translate } from '../../platform/messages';
import type { ConsentRecord } from '../../platform/privacy/consent.entity';
import type { Language } from '../../shared/languages';

/**
 * Says whom or what each decision is about. A deleted person's name is gone, so they get a number,
 * which keeps their rows together and apart from a sibling's.
 */
export function nameSubjects(
  newestFirst: ConsentRecord[],
  names: Map<string, string>,
  language: Language,
): ConsentRecord[] {
  const deleted: string[] = [];
  function nameOf(consent: ConsentRecord): string | null {
    const { about, aboutName, purpose } = consent;
    // It is about a person and a study at once.
    if (purpose === 'STUDY_DIARY' && aboutName)
      return `${nameOf({ ...consent, aboutName: null })}: ${aboutName}`;
    const known = aboutName ?? (about && names.get(about));
    if (known || !about) return known ?? null;
    if (purpose === 'STUDY_INTRODUCTION') return translate(language, 'consent.deletedStudy');
    if (!deleted.includes(about)) deleted.push(about);
    return translate(language, 'consent.deletedPerson', { number: deleted.indexOf(about) + 1 });
  }
  return newestFirst
    .toReversed()
    .map((consent) => ({ ...consent, aboutName: nameOf(consent) }))
    .reverse();
}
