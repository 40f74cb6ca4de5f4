/** What the plain words about variants rest on, for the pages and the assistant alike. */
export const EXPLANATION_SOURCES = [
  {
    title: 'University of Arizona',
    url: 'https://disorders.eyes.arizona.edu/handouts/retinal-cone-dystrophy-3b',
  },
  { title: 'Wissinger 2008', url: 'https://pubmed.ncbi.nlm.nih.gov/18235024/' },
  { title: 'Liu 2021', url: 'https://pubmed.ncbi.nlm.nih.gov/34535971/' },
  {
    title: 'Retina UK',
    url: 'https://retinauk.org.uk/genetics/inheritance-patterns/autosomal-recessive',
  },
  { title: 'GeneReviews: Achromatopsia', url: 'https://pubmed.ncbi.nlm.nih.gov/20301591/' },
  {
    title: 'Genome Medical: possible results of genetic testing',
    url: 'https://www.genomemedical.com/education-cards/what-are-the-possible-results-from-genetic-testing/',
  },
];

/** Where a variant's source can be read, if its reference is a web address, a PMID or a DOI. */
export function urlOfReference(reference: string | null | undefined): string | null {
  if (!reference) return null;
  if (/^https?:\/\/[^\s/]+\S*$/i.test(reference)) return reference;
  const pmid = /^PMID:?\s*(\d+)$/i.exec(reference)?.[1];
  if (pmid) return `https://pubmed.ncbi.nlm.nih.gov/${pmid}/`;
  const doi = /^(?:doi:?\s*)?(10\.\d{4,}\/\S+)$/i.exec(reference)?.[1];
  return doi ? `https://doi.org/${encodeURI(doi)}` : null;
}
