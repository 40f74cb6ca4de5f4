import { firstVersion } from '../../../platform/db/records';
import { inFileOrder, readStarterFile, type StarterSet } from '../../../platform/db/starter-sets';
import { EmergencyNumberRecord } from './emergency-number.entity';

export const starterNumbers: StarterSet = {
  name: 'emergency-numbers-1',
  async load(transaction, now) {
    const numbers = await readStarterFile<object[]>('emergency-numbers.json');
    const rows = numbers.map((row, at) => ({ ...row, ...firstVersion(inFileOrder(now, at)) }));
    await transaction.insert(EmergencyNumberRecord, rows);
  },
};
