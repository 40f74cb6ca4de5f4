import { Extensions } from 'type-graphql';

/**
 * Marks a query whose answer to a visitor depends only on its arguments and language, and changes
 * only with a PUBLIC topic. Never one that takes a person's own data, which must not be kept.
 */
export function Cacheable(): MethodDecorator {
  return Extensions({ cacheable: true });
}
