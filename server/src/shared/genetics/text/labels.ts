import { note, type Note } from '../notes';
import { chromosomeOf, withoutVersion, type GeneReference } from '../reference/gene-reference';
import { RETINAL_GENES } from './genes';
import { isName, scan, type Token } from './scan';

/** What the text says a name belongs to: `NM_000350.3(ABCA4)`, `chr9`. */
export interface Label {
  symbol?: string;
  chromosome?: string;
  accessions: string[];
  tokens: Token[];
}

/** Words of reports that look like gene symbols, the ACMG evidence codes among them. */
const NOT_GENES = new RegExp(
  '^(?:(?:PVS|PS|PM|PP|BA|BS|BP|EXON|EX|INTRON|IVS|ALLELE|VARIANT|VAR|TABLE|FIG|PAGE|COVID|ICD|CID|RCD|ISO|HG|GRCH|HBA)\\d.*|' +
    'C?DNA|M?RNA|ACMG|AMP|HGVS[CP]?|HGNC|HGMD|O?MIM|LOVD|NCBI|MANE|VO?US|VUCS|NGS|WES|WGS|PCR|MLPA|SN[PV]|CNV|UTR|CDS|' +
    'VCF|SPDI|REF|ALT|POS|CHROM|PASS|ERG|OCT|CDSRR|IRD|PDF|MRN|DOB|CPF|GENES?|EXON|NOTE|TEST|NAME|RESULT|REPORT|' +
    'USA|EUA|UAE|NHS|NIH|FDA|EMA|SUS|WHO|MRI|EEG|VEP|FAF|IVF|FIV|PG[DT]|AAV\\d?|CRISPR|LCA|ASAP|FYI|MOM|MUM|DAD|' +
    'FOUND|ALLELE|CHANGE|LIKELY|BENIGN|HELP|AND|THE|HAS|FOR|WITH|SON|CHILD|MOTHER|FATHER|LAUDO|EXAME|ALELO)$',
);
const GENE_WORD_BEFORE = /(?:\bgene?|ген[аеу]?)[\s:]{1,3}$/i;
const GENE_WORD_AFTER = /^\s{1,3}(?:gene\b|ген)/i;
/** Ties a label to the name before it. A Russian "в" in capitals has been turned into a B. */
const LINK_BACK = /(?:\bin(?: the| gene)?|(?:[вb] гене|гена)|\b[nd]o(?: gene)?|\bem)\s{1,3}$/i;
const PUNCTUATION = /^[\s:,(-]{0,4}$/;
/** The parts of one label lie no further apart than this. */
const LABEL_GAP = 30;
const MAX_ACCESSIONS = 6;

/** A symbol that we do not list is told from a word by its shape and its place. */
function isSymbol(token: Token, next: Token | undefined, text: string, ours: string): boolean {
  const word = token.text.toUpperCase();
  const joined = word.replace(/[ -]/, '');
  if (joined === ours.toUpperCase() || RETINAL_GENES.has(joined)) return true;
  if (NOT_GENES.test(word) || /[ -]/.test(word)) return false;
  if (/\d/.test(word) && token.text.replace('orf', 'ORF') === word) return true;

  const before = text.slice(Math.max(0, token.start - 16), token.start);
  const after = text.slice(token.end, token.end + 16);
  // Part of something longer, such as the name of a channel: Kv1.1.
  if (/^\.\d/.test(after)) return false;
  if (GENE_WORD_BEFORE.test(before) || GENE_WORD_AFTER.test(after)) return true;
  if (/\d ?\($/.test(before) || /[a-z] (?:in|no|em) $|>[ACGT]\)? (?:in |\()$/.test(before))
    return true;
  const isShouted = /\b[A-Z]{2,} $/.test(before) || /^ [A-Z]{2,}\b/.test(after);
  if (isShouted || next?.clause !== token.clause) return false;
  return PUNCTUATION.test(next.before) || /(?:^|\n)\s*$/.test(before);
}

/** Whether a text is surely just a gene or a sequence: `CNGA3`, `gene crx`, `NM_001298.3`. */
export function isLoneLabel(text: string): boolean {
  if (text.length > 2 * LABEL_GAP) return false;
  const tokens = scan(text);
  const isSure = ({ kind, text: word }: Token): boolean =>
    kind === 'accession' ||
    (kind === 'symbol' &&
      (RETINAL_GENES.has(word.toUpperCase()) || (/^[A-Z]+\d/.test(word) && !NOT_GENES.test(word))));
  return tokens.some(isSure) && !tokens.some(isName);
}

function collectLabels(tokens: Token[], text: string, ours: string): Label[] {
  const labels: Label[] = [];
  let open: Label | undefined;
  for (const [index, token] of tokens.entries()) {
    const { kind } = token;
    if (isName(token)) open = undefined;
    const isPart =
      kind === 'accession' ||
      kind === 'chromosome' ||
      (kind === 'symbol' && isSymbol(token, tokens[index + 1], text, ours));
    if (!isPart) continue;

    const last = open?.tokens.at(-1);
    const repeats =
      kind === 'accession'
        ? open?.accessions.length === MAX_ACCESSIONS
        : open?.[kind] !== undefined;
    // A symbol that opens a line starts a new row, whatever ended the row above.
    const newRow =
      kind === 'symbol' &&
      last?.clause !== token.clause &&
      /\n\s*$/.test(token.before.slice(-LABEL_GAP));
    if (!open || !last || repeats || newRow || token.start - last.end > LABEL_GAP) {
      labels.push((open = { accessions: [], tokens: [] }));
    }
    open.tokens.push(token);
    const upper = token.text.toUpperCase();
    if (kind === 'symbol') open.symbol = upper.replace(/[ -]/, '');
    else if (kind === 'chromosome') open.chromosome = upper.replace(/^CHR ?/, '');
    else open.accessions.push(upper.replace(/^([NX][A-Z])[_ ]?/, '$1_'));
  }
  return labels;
}

/**
 * Gives each name its label: the one that points back at it ("… in ABCA4"), else the last before it
 * in its line or sentence, else the first after it there, else the last before it anywhere.
 */
export function labelNames(tokens: Token[], text: string, ours: string): Map<Token, Label> {
  const labels = collectLabels(tokens, text, ours);
  const owners = new Map<Token, Label>();
  let passed = 0;
  let claimed: Label | undefined;
  for (const [index, name] of tokens.entries()) {
    if (!isName(name)) continue;
    while (labels[passed] && labels[passed]!.tokens[0]!.start < name.start) passed++;
    const previous = labels[passed - 1];
    const following = labels[passed];
    const first = following?.tokens[0];
    let owner = previous;
    if (first?.clause === name.clause && !leadsToName(following!, tokens, index)) {
      const hasOwn = previous?.tokens.at(-1)!.clause === name.clause && previous !== claimed;
      const pointsBack = first.kind === 'symbol' && LINK_BACK.test(first.before.slice(-20));
      if (!hasOwn || pointsBack) owner = claimed = following;
    }
    if (owner) owners.set(name, owner);
  }
  return owners;
}

/** Whether a label is the prefix of the name right after it. */
function leadsToName(label: Label, tokens: Token[], from: number): boolean {
  const { end, clause } = label.tokens.at(-1)!;
  const next = tokens.slice(from, from + 12).find(({ start }) => start >= end);
  return next?.clause === clause && isName(next) && /^[\s:)]{0,3}$/.test(next.before);
}

/** What a label means for its name: a problem if it is not ours, else a repair, a remark or nothing. */
export function judgeLabel(label: Label, reference: GeneReference): Note | undefined {
  const { symbol: gene, transcript, aliases, refSeqGene, placements } = reference;
  const chromosome = placements[0]?.chromosome;
  if (label.symbol && gene && label.symbol !== gene.toUpperCase()) {
    return note('OTHER_GENE', { found: label.symbol, gene });
  }
  if (label.chromosome && chromosome && label.chromosome !== chromosome) {
    return note('OUTSIDE_GENE', { gene });
  }

  let verdict: Note | undefined;
  for (const found of label.accessions) {
    if (found === transcript) continue;
    const bare = withoutVersion(found);
    const ours = [...aliases, refSeqGene ?? '', ...placements.map(({ accession }) => accession)];
    if (ours.some((accession) => withoutVersion(accession) === bare)) continue;
    if (bare === withoutVersion(transcript)) {
      verdict = note('TRANSCRIPT_VERSION', { found, transcript });
    } else if (!transcript || (chromosomeOf(found) && !chromosome)) {
      verdict ??= note('SEQUENCE_UNCHECKED', { found });
    } else {
      return note('OTHER_SEQUENCE', { found, transcript });
    }
  }
  return verdict;
}
