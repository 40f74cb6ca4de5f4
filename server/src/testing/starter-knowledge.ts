import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../platform/paths';
import type { EmergencyNumber, KnownAnswer } from '../features/assistant/answering';

function readStarter<Item>(...path: string[]): Item[] {
  return JSON.parse(readFileSync(packagePath('server', 'starter', ...path), 'utf8')) as Item[];
}

/** In file order, so the basics come first: the first entries are offered when nothing is found. */
export function readStarterKnowledge(): KnownAnswer[] {
  return readdirSync(packagePath('server', 'starter', 'knowledge'))
    .filter((file) => file.endsWith('.json'))
    .sort()
    .flatMap((file) => readStarter<KnownAnswer>('knowledge', file));
}

export function readStarterEmergencyNumbers(): EmergencyNumber[] {
  return readStarter<EmergencyNumber>('emergency-numbers.json');
}
