/** A run of text, placed as the page is shown: `y` grows downwards. */
export interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
}

/** What stands between two pieces of one line. A change of size sets a footnote's mark apart. */
function gapBetween(left: Piece, right: Piece): string {
  const gap = (right.x - left.x - left.width) / left.size;
  if (gap > 1) return '\t';
  return gap > 0.15 || Math.abs(left.size - right.size) > left.size / 5 ? ' ' : '';
}

/** A PDF may hold its text in any order, such as column by column. This is the order of the eye. */
export function linesOf(pieces: Piece[]): string[] {
  const rows: Piece[][] = [];
  for (const piece of pieces.filter(({ text }) => text.trim()).sort((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && piece.y - row[0]!.y < piece.size / 2) row.push(piece);
    else rows.push([piece]);
  }
  return rows.map((row) =>
    row
      .sort((a, b) => a.x - b.x)
      .map((piece, index) => (index > 0 ? gapBetween(row[index - 1]!, piece) : '') + piece.text)
      .join(''),
  );
}
