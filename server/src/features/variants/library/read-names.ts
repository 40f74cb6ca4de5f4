import { checkName, type GeneReference, type NameCheck } from '../../../shared/genetics';
import { stoppedBy } from '../../../shared/genetics/result';
import { isLoneLabel } from '../../../shared/genetics/text/labels';
import { readReport, type Finding, type Report } from '../../../shared/report';

export const MAX_NAMES = 20;

export interface TypedName extends NameCheck, Pick<Finding, 'answer' | 'inWords'> {
  /** The whole text, if it names nothing else. A record may be stored under just that. */
  wholeText: string | null;
}

/** What people put in a second box that they have no use for. */
const NOTHING = /^(?:n\/?a|none|no|нет|н\/д|não(?: há| tem)?|nenhuma|[-–—]+)\.?$/i;

/** Two texts are one report. A gene alone in one is the gene of the variant in the other. */
function asOneText(texts: string[]): string {
  const label = texts.find(isLoneLabel);
  const other = texts.find((text) => text && !isLoneLabel(text));
  return label && other ? `${label} ${other}` : texts.join('; and ');
}

/** The variants that the texts name, or null past a limit. A text that names none is unreadable. */
export function readNames(
  given: string[],
  reference: GeneReference,
): (Omit<Report, 'findings'> & { names: TypedName[] }) | null {
  const texts = given.filter((text, index) => index === 0 || !NOTHING.test(text));
  const report = readReport(asOneText(texts), reference);
  if (!report || report.findings.length > MAX_NAMES) return null;

  const { findings, ...whole } = report;
  const wholeText = texts.length === 1 && findings.length === 1 ? texts[0]! : null;
  const names = findings.map(({ check, otherGene, answer, inWords }): TypedName => ({
    ...(otherGene ? stoppedBy(otherGene, { input: check.input }) : check),
    ...{ answer, inWords, wholeText },
  }));
  const isUnread = (text: string): boolean =>
    findings.length === 0 ||
    (whole.combination === 'UNCLEAR' &&
      !isLoneLabel(text) &&
      readReport(text, reference)?.findings.length === 0);
  for (const text of texts.filter(isUnread)) {
    names.push({ ...checkName(text, reference), answer: null, inWords: null, wholeText: text });
  }
  return { ...whole, names };
}
