// GA4GH Phenopackets v2.
import type { Copies } from '../../../shared/validation/affected-person';
import { SYMPTOMS } from '../../../shared/validation/diary';
import { CATEGORY_NAMES, SYMPTOM_TERMS, TRANSCRIPT } from './fields';
import type { Format } from './format';
import type { Participant, SharedVisit } from './participants';

const FAMILY_ENTERED = 'Family-entered; not verified by a clinician';
const DISEASE = { id: 'OMIM:610356', label: 'Retinal cone dystrophy 3B' };
const ACUITY = { id: 'NCIT:C87149', label: 'Visual Acuity' };
/** No ontology that we know has the unit, and UCUM lets one be named in braces. */
const LOGMAR = { id: 'UCUM:{logMAR}', label: 'logMAR' };
const EYES = [
  ['rightEye', { id: 'UBERON:0004549', label: 'right eye' }],
  ['leftEye', { id: 'UBERON:0004548', label: 'left eye' }],
] as const;
const ZYGOSITY: Partial<Record<Copies, object>> = {
  ONE_COPY: { id: 'GENO:0000135', label: 'heterozygous' },
  BOTH_COPIES: { id: 'GENO:0000136', label: 'homozygous' },
};

const OBO = 'http://purl.obolibrary.org/obo';
const RESOURCES = [
  ['HP', 'Human Phenotype Ontology', `${OBO}/hp.owl`, `${OBO}/HP_`],
  ['GENO', 'Genotype Ontology', `${OBO}/geno.owl`, `${OBO}/GENO_`],
  ['NCIT', 'NCI Thesaurus', `${OBO}/ncit.owl`, `${OBO}/NCIT_`],
  ['UBERON', 'Uber-anatomy ontology', `${OBO}/uberon.owl`, `${OBO}/UBERON_`],
  ['OMIM', 'OMIM', 'https://www.omim.org', 'https://www.omim.org/entry/'],
  [
    'HGNC',
    'HUGO Gene Nomenclature Committee',
    'https://www.genenames.org',
    'https://www.genenames.org/data/gene-symbol-report/#!/hgnc_id/',
  ],
  ['UCUM', 'Unified Code for Units of Measure', 'https://ucum.org', 'urn:ucum:'],
  [
    'ACUITY',
    'Acuity in words, as README.txt defines it',
    'urn:kcnv2-site:acuity',
    'urn:kcnv2-site:acuity:',
  ],
].map(([prefix = '', name, url, iriPrefix]) => ({
  ...{ id: prefix.toLowerCase(), name, url, version: 'unspecified' },
  ...{ namespacePrefix: prefix, iriPrefix },
}));

const at = ({ age }: SharedVisit): object => ({ age: { iso8601duration: `P${age}Y` } });

/** What the family said last. A visit tells when a sign was seen, and not when it began. */
function featuresOf({ visits }: Participant): object[] {
  return SYMPTOMS.flatMap((symptom) => {
    const last = visits.findLast((visit) => visit[symptom]);
    if (!last) return [];
    return { type: SYMPTOM_TERMS[symptom], excluded: last[symptom] === 'NO' };
  });
}

function measurementsAt(visit: SharedVisit): object[] {
  return EYES.flatMap(([side, bodySite]) => {
    if (!visit[side]) return [];
    const { logMar, category } = visit[side];
    const remarks = [
      FAMILY_ENTERED,
      category && logMar !== null && `${CATEGORY_NAMES[category]}, so approximate`,
      visit.correction &&
        (visit.correction === 'WITH_GLASSES' ? 'With glasses' : 'Without glasses'),
      visit.monthsSinceFirst !== null &&
        `${visit.monthsSinceFirst} months since the first dated visit`,
      visit.fromMemory && 'From memory',
    ];
    const value =
      category && logMar === null
        ? { ontologyClass: { id: `ACUITY:${category}`, label: CATEGORY_NAMES[category] } }
        : { quantity: { unit: LOGMAR, value: logMar } };
    return {
      description: remarks.filter(Boolean).join('. '),
      ...{ assay: ACUITY, value, timeObserved: at(visit), procedure: { code: ACUITY, bodySite } },
    };
  });
}

/** Nobody here has judged the variants, so none is called causative or given a class. */
function interpretationsOf({ pseudonym, variants, geneticallyConfirmed }: Participant): object[] {
  if (variants.length === 0) return [];
  const genomicInterpretations = variants.map(({ name, copies }, index) => ({
    subjectOrBiosampleId: pseudonym,
    interpretationStatus: 'CANDIDATE',
    variantInterpretation: {
      acmgPathogenicityClassification: 'NOT_PROVIDED',
      therapeuticActionability: 'UNKNOWN_ACTIONABILITY',
      variationDescriptor: {
        id: `${pseudonym}-${index + 1}`,
        label: name,
        geneContext: { valueId: 'HGNC:19698', symbol: 'KCNV2' },
        moleculeContext: 'unspecified_molecule_context',
        expressions: name.startsWith('c.')
          ? [{ syntax: 'hgvs.c', value: `${TRANSCRIPT}:${name}` }]
          : undefined,
        allelicState: ZYGOSITY[copies],
      },
    },
  }));
  return [
    {
      id: pseudonym,
      progressStatus: geneticallyConfirmed === 'YES' ? 'SOLVED' : 'UNKNOWN_PROGRESS',
      diagnosis: { disease: DISEASE, genomicInterpretations },
      summary: FAMILY_ENTERED,
    },
  ];
}

function packetOf(person: Participant, madeAt: Date): object {
  const last = person.visits.at(-1);
  return {
    id: person.pseudonym,
    subject: { id: person.pseudonym, timeAtLastEncounter: last && at(last) },
    phenotypicFeatures: featuresOf(person),
    measurements: person.visits.flatMap(measurementsAt),
    diseases: [{ term: DISEASE }],
    interpretations: interpretationsOf(person),
    metaData: {
      created: madeAt.toISOString(),
      createdBy: `KCNV2 site. ${FAMILY_ENTERED}`,
      phenopacketSchemaVersion: '2.0.2',
      resources: RESOURCES,
    },
  };
}

export const phenopackets: Format = {
  howToUse: [
    'Each JSON file is one person, as a GA4GH Phenopacket v2. The eye of a measurement is its procedure.bodySite.',
    'An acuity with no accepted logMAR is a term of our own: ACUITY:CF (counting fingers), HM (hand movement),',
    'LP (light perception) or NLP (none). Which tests were done is only in the CSV and REDCap exports.',
  ].join('\n'),
  async *files(people, madeAt) {
    for await (const person of people()) {
      // The schema wants a list left out rather than empty.
      const input = JSON.stringify(packetOf(person, madeAt), (_key, value: unknown) =>
        Array.isArray(value) && value.length === 0 ? undefined : value,
      );
      yield { name: `${person.pseudonym}.json`, input };
    }
  },
};
