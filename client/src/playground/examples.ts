/** The explorer's first tabs. A test runs each. */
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
      classSeenOn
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
    query: `# A name in any spelling: DNA, protein, genomic or rsID.
# Only the outcome SAME_DNA identifies a variant.
query Lookup($text: String!) {
  geneVariantLookup(text: $text) {
    status
    readings { outcome readAs repairs problems }
    matches { cdnaChange pathogenicity classifiedAsOf }
  }
}
`,
    variables: '{ "text": "c.6_9 del" }',
  },
  {
    query: `# What to drop from your copy: variants that were published and no longer are.
query Withdrawn($after: String) {
  geneVariantWithdrawals(first: 500, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { id withdrawnAt }
  }
}
`,
    variables: '{ "after": null }',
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
