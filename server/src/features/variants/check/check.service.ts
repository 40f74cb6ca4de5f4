import type { Context } from '../../../platform/access/context';
import { sayNotes } from '../../../platform/genetics-messages';
import { translate } from '../../../platform/messages';
import { checkName } from '../../../shared/genetics';
import { cleanText } from '../../../shared/validation/fields';
import { NAME_LENGTH } from '../../../shared/validation/gene-variant';
import type { GeneReferences } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import { checkCuratedName, derivedFields, proteinDoubts, storedName } from '../stored-name';
import type { GeneVariantCheck, GeneVariantCheckInput } from './check.types';

const MAX_DUPLICATES = 5;

export class CheckService {
  constructor(private readonly references: GeneReferences) {}

  async check({ db, language }: Context, input: GeneVariantCheckInput): Promise<GeneVariantCheck> {
    const reference = await this.references.current(db);
    const check = checkCuratedName(cleanText(input.cdnaChange), reference);
    const cdnaChange = storedName(check);

    const protein = cleanText(input.proteinChange ?? '').slice(0, NAME_LENGTH);
    const doubts = check.notes.filter(({ code }) =>
      ['PROTEIN_CONTRADICTS', 'NO_CHANGE'].includes(code),
    );
    const warnings = sayNotes(language, [
      ...check.problems,
      ...doubts,
      ...proteinDoubts(protein, check, reference),
    ]);
    const { cdna: published } = checkName(cleanText(input.nameAsPublished ?? ''), reference);
    if (published && check.cdna && published !== check.cdna) {
      warnings.push(translate(language, 'curation.check.publishedDiffers', { name: published }));
    }

    const remarks = check.notes.filter(
      (note) => note.code !== 'NORMALISED' && !doubts.includes(note),
    );
    const same = await db.find(GeneVariantRecord, {
      where: { cdnaChange },
      take: MAX_DUPLICATES + 1,
    });
    return {
      cdnaChange,
      derived: derivedFields(check),
      warnings: [...new Set(warnings)],
      remarks: sayNotes(language, [...check.repairs, ...remarks]),
      candidates: check.candidates,
      duplicates: same.filter(({ id }) => id !== input.id).slice(0, MAX_DUPLICATES),
    };
  }
}
