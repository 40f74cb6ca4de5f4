/** The shapes of `c.339C>A`, `p.Gly461Arg`, `G461R`, `8_11del`, `rs1234` and `NM_133497.4`. */
const NAME_PART =
  /^[cсpg]\.(?:$|[-*\d]|[a-z]+\d)|>|\d(?:del|dup|ins)|^(?:rs|n[mpcg]_|chr)\d|^(?:[a-z]|[a-z]{3})\d{1,3}[a-z*=]/i;

/** Takes out what looks like a variant's name. Reading the names is the library's job. */
export function withoutVariantNames(message: string): string {
  return message.replace(/[^\s,;:?!()]+/g, (word) => (NAME_PART.test(word) ? '' : word));
}
