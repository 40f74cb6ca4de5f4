import { firstVersion } from '../../platform/db/records';
import { inFileOrder, type StarterSet } from '../../platform/db/starter-sets';
import { KnowledgeEntryRecord } from './knowledge/knowledge-entry.entity';
import { EmergencyNumberRecord } from './numbers/emergency-number.entity';
import { readStarterEmergencyNumbers, readStarterKnowledge } from './starter-knowledge';

const dated = (rows: object[], now: Date): object[] =>
  rows.map((row, index) => ({ ...row, ...firstVersion(inFileOrder(now, index)) }));

export const starterSets: StarterSet[] = [
  {
    name: 'knowledge-1',
    load(transaction, now) {
      const entries = readStarterKnowledge().map((entry) => ({
        related: [],
        ...entry,
        published: true,
      }));
      return transaction.insert<object>(KnowledgeEntryRecord, dated(entries, now));
    },
  },
  {
    name: 'emergency-numbers-1',
    load: (transaction, now) =>
      transaction.insert<object>(EmergencyNumberRecord, dated(readStarterEmergencyNumbers(), now)),
  },
];
