import { firstVersion } from '../../../platform/db/records';
import { inFileOrder, readStarterFile, type StarterSet } from '../../../platform/db/starter-sets';
import type { EmergencyNumber } from '../answering';
import { EmergencyNumberRecord } from './emergency-number.entity';

const digitsOf = ({ country, number }: EmergencyNumber): string =>
  country + number.replace(/\D/g, '');

/** An admin may have added one of them herself. */
function numbersFrom(name: string, file: string): StarterSet {
  return {
    name,
    async load(transaction, now) {
      const known = (await transaction.find(EmergencyNumberRecord)).map(digitsOf);
      const rows = (await readStarterFile<EmergencyNumber[]>(file))
        .filter((row) => !known.includes(digitsOf(row)))
        .map((row, at) => ({ ...row, ...firstVersion(inFileOrder(now, at)) }));
      await transaction.save(EmergencyNumberRecord, rows);
    },
  };
}

export const starterNumbers = [
  numbersFrom('emergency-numbers-1', 'emergency-numbers.json'),
  numbersFrom('emergency-numbers-2', 'helplines.json'),
];
