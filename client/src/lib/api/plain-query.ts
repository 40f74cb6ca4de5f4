import { LOCALES, type Language } from '@shared/languages';
import { getOperationAST, print, type DocumentNode } from 'graphql';
import { fetchQuery } from './fetchers';

/** One query with no GraphQL client, for pages that are only read. */
export async function plainQuery(
  document: DocumentNode,
  language: Language,
  variables?: object,
): Promise<unknown> {
  const operationName = getOperationAST(document)?.name?.value;
  const response = await fetchQuery('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'Accept-Language': LOCALES[language] },
    body: JSON.stringify({ operationName, query: print(document), variables }),
  });
  const { data } = (await response.json()) as { data?: unknown };
  if (!data) throw new Error(`${operationName} failed with status ${response.status}`);
  return data;
}
