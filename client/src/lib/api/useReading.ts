import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import type { OperationDefinitionNode } from 'graphql';
import { use, useEffect, useEffectEvent, useState } from 'react';
import { useHydrated } from '../../ui/useHydrated';
import { useLanguage } from '../paths';
import { useSession } from '../session/SessionProvider';
import type { Query } from './Loaded';
import { Preloaded } from './preloaded';

export interface ReadingOptions<Variables> {
  variables?: Variables;
  skip?: boolean;
}

/**
 * A query with no GraphQL client. The page comes with its answer. On a later visit, what was read
 * before is shown at once and asked for again.
 */
export function useReading<Data, Variables extends object>(
  document: TypedDocumentNode<Data, Variables>,
  { variables, skip }: ReadingOptions<Variables> = {},
): Query<Data> {
  const language = useLanguage();
  // The memory ends with a session, so no reader is shown what another was.
  const { viewer, memory } = useSession();
  const { readings, read } = use(Preloaded);
  const { name } = document.definitions[0] as OperationDefinitionNode;
  const key = JSON.stringify([name!.value, variables, language, viewer?.id]);
  const [servedKey] = useState(useHydrated() ? undefined : key);
  const [last, setLast] = useState<{ key: string; data?: Data; error?: unknown }>();

  const known = (memory.get(key) ?? readings[key]) as Data | undefined;
  const data = skip ? undefined : known;
  if (read && !skip && !data) read(key, document, variables);

  async function refetch(): Promise<void> {
    try {
      const { plainQuery } = await import('./plain-query');
      const answer = (await plainQuery(document, language, variables)) as Data;
      memory.set(key, answer);
      setLast({ key, data: answer });
    } catch (error) {
      setLast((earlier) => ({ ...earlier, key, error }));
    }
  }

  const ask = useEffectEvent(() => {
    const isFresh = key === servedKey && data && !last;
    if (!skip && !isFresh) void refetch();
  });
  useEffect(() => ask(), [key, skip]);

  return {
    data,
    previousData: last?.data ?? (readings[servedKey ?? ''] as Data | undefined),
    // What she already has is worth reading with no connection, and needs no alarm over it.
    error: last?.key === key && !data ? last.error : undefined,
    variables: { key },
    refetch,
  };
}
