import { downloadPath } from '@shared/variant-downloads';

/** Each prints the name and class of the disease-causing variants. */
export const examplesFor = (origin: string): Record<string, string> => ({
  curl: `curl ${origin}/graphql -H 'Content-Type: application/json' \\
  -d '{"query": "{ geneVariants(first: 500, filter: {pathogenicity: [PATHOGENIC, LIKELY_PATHOGENIC]}) { nodes { cdnaChange pathogenicity classifiedAsOf } pageInfo { hasNextPage endCursor } } }"}'`,

  Python: `import json, urllib.request

with urllib.request.urlopen("${origin}${downloadPath('json')}") as reply:
    library = json.load(reply)
for variant in library["variants"]:
    if variant["pathogenicity"] in ("PATHOGENIC", "LIKELY_PATHOGENIC"):
        print(variant["cdnaChange"], variant["pathogenicity"], variant["classifiedAsOf"])`,

  R: `variants <- read.csv("${origin}${downloadPath('csv')}", fileEncoding = "UTF-8-BOM")
causal <- subset(variants, pathogenicity %in% c("pathogenic", "likely_pathogenic"))
print(causal[, c("cdna_change", "pathogenicity", "classified_as_of")])`,
});
