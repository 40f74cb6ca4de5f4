/** The explorer's first tabs. A test checks each against the schema. */
export const EXAMPLES: { query: string; variables?: string }[] = [
  {
    query: `# Every published mutation. No account is needed.
# While hasNextPage is true, run it again with endCursor as $after.
query Pull($after: String) {
  geneVariants(first: 500, after: $after) {
    totalCount
    pageInfo { hasNextPage endCursor }
    nodes {
      id
      cdnaChange
      proteinChange
      mutationType
      pathogenicity
      classifiedAsOf
      sourceType
      updatedAt
    }
  }
}
`,
    variables: '{ "after": null }',
  },
  {
    query: `# Filtered, and in order along the gene.
query Pathogenic {
  geneVariants(
    filter: { pathogenicity: [PATHOGENIC, LIKELY_PATHOGENIC] }
    orderBy: { field: POSITION }
  ) {
    totalCount
    nodes { cdnaChange proteinChange rsId clinicalSignificance classifiedAsOf sourceReference }
  }
}
`,
  },
  {
    query: `# Stays open, and reports each change to a published mutation.
subscription Live {
  geneVariantChanged { id }
}
`,
  },
  {
    query: `# For admins: log in to the site in this browser first.
query Admin {
  viewer { email role }
  userStats { total admins }
  allGeneVariants(first: 10) {
    nodes { cdnaChange published notes }
  }
}
`,
  },
];
