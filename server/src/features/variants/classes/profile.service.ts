import type { EntityManager } from 'typeorm';
import type { Context } from '../../../platform/access/context';
import { findById, isId } from '../../../platform/db/records';
import { checkName } from '../../../shared/genetics/check-name';
import { variantPath } from '../../../shared/paths';
import { cleanText } from '../../../shared/validation/fields';
import { NAME_LENGTH } from '../../../shared/validation/gene-variant';
import { GeneReferences } from '../gene-references';
import { GeneVariantRecord } from '../gene-variant.entity';
import { storedName } from '../stored-name';
import { ClassChangeRecord } from './class-change.entity';
import { GeneVariantProfile } from './class-change.types';
import { shownRecords } from './class-changes';

export class ProfileService {
  constructor(private readonly references: GeneReferences) {}

  async at({ db }: Context, address: string): Promise<GeneVariantProfile | null> {
    const variant = isId(address)
      ? await findById(db, GeneVariantRecord, address)
      : await this.named(db, cleanText(address));
    if (!variant?.published) return null;
    const { id, cdnaChange } = variant;
    if ((await shownRecords(db, [cdnaChange])).get(cdnaChange)?.id !== id) {
      return { variant, path: variantPath(id), classChanges: [] };
    }
    const classChanges = await db.find(ClassChangeRecord, {
      where: { cdnaChange },
      order: { position: 'DESC' },
    });
    return { variant, path: variantPath(cdnaChange), classChanges };
  }

  /** As it is stored, or else in another spelling of the same DNA change. */
  private async named(db: EntityManager, name: string): Promise<GeneVariantRecord | undefined> {
    if (name.length > NAME_LENGTH) return undefined;
    const check = checkName(name, await this.references.current(db));
    const standard = check.otherGene ? name : storedName(check);
    const shown = await shownRecords(db, [name, standard]);
    return shown.get(name) ?? shown.get(standard);
  }
}
