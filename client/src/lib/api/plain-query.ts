import { LOCALES, type Language } from '@shared/languages';
import { getOperationAST, print, type DocumentNode } from 'graphql';

/** One query with no GraphQL client, for what the landing page needs after its first HTML. */
export async function plainQuery(
  document: DocumentNode,
  language: Language,
  signal?: AbortSignal,
): Promise<unknown> {
  const operationName = getOperationAST(document)?.name?.value;
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'Accept-Language': LOCALES[language] },
    body: JSON.stringify({ operationName, query: print(document) }),
    signal,
  });
  const { data } = (await response.json()) as { data?: unknown };
  if (!data) throw new Error(`${operationName} failed with status ${response.status}`);
  return data;
}
