// A laboratory's PDF, made small: text in one fixed-width font, each piece at its own place.

const hex = (number, digits) => number.toString(16).padStart(digits, '0');

/** Each page is a list of `[x, y, text]`, from the top left. One with none stands for a scan. */
export function pdfOf(pages, { sideways = false } = {}) {
  const letters = [...new Set(pages.flat().flatMap(([, , text]) => [...text]))];
  const code = (letter) => hex(letter === ' ' ? 32 : 33 + letters.indexOf(letter), 2);
  const stream = (content) => `<< /Length ${content.length} >>\nstream\n${content}\nendstream`;
  const meanings = letters.map((it) => `<${code(it)}> <${hex(it.charCodeAt(0), 4)}>`).join('\n');
  const draw = ([x, y, text]) => {
    const place = sideways ? `0 1 -1 0 ${y} ${x}` : `1 0 0 1 ${x} ${842 - y}`;
    return `BT /F 9 Tf ${place} Tm <${[...text].map(code).join('')}> Tj ET`;
  };

  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(' ')}] >>`,
    `<< /Type /Font /Subtype /Type1 /BaseFont /Courier /ToUnicode 4 0 R /FirstChar 32 /LastChar 255 /Widths [${'600 '.repeat(224)}] >>`,
    stream(
      `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${letters.length} beginbfchar\n${meanings}\nendbfchar endcmap`,
    ),
    ...pages.flatMap((pieces, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Rotate ${sideways ? 90 : 0} /Resources << /Font << /F 3 0 R >> >> /Contents ${6 + 2 * at} 0 R >>`,
      stream(pieces.map(draw).join('\n')),
    ]),
  ];
  let file = '%PDF-1.4\n';
  const offsets = objects.map((object, at) => {
    const offset = file.length;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const size = objects.length + 1;
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}`;
  return `${file}${table}trailer << /Size ${size} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF`;
}
