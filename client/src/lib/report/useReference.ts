import type { GeneReference } from '@shared/genetics';
import { useMemo } from 'react';
import type { Query } from '../api/Loaded';
import { useReportReferenceQuery } from './Reference.generated';

/** The sequence comes to the report, so that the report need not go to the server. */
export function useReference(isNeeded: boolean): Query<GeneReference> {
  const { data, error, refetch } = useReportReferenceQuery({ skip: !isNeeded });
  const json = data?.geneReferenceJson;
  const reference = useMemo(() => (json ? (JSON.parse(json) as GeneReference) : undefined), [json]);
  return { data: reference, error, refetch };
}
