import type { Translatables } from '../../platform/contributions';
import type { Feature } from '../../platform/feature';
import { TranslatingResolver } from './translating.resolver';
import { TranslatingService } from './translating.service';

export function createTranslating(sources: Translatables[]): Feature {
  const service = new TranslatingService(sources);
  return { resolvers: [new TranslatingResolver(service)], tasks: (db) => service.tasks(db) };
}
