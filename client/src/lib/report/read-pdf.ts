// Imported only once a PDF is chosen. The "legacy" build is the one that runs on older phones.
import { getDocument, GlobalWorkerOptions, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { linesOf, type Piece } from './pdf-lines';

GlobalWorkerOptions.workerSrc = workerUrl;

type Matrix = [number, number, number, number, number, number];

/** The text of each page, up to the first that takes it past `limit` characters. */
export async function readPdf(file: File, limit: number): Promise<string[]> {
  const task = getDocument({
    data: await file.arrayBuffer(),
    isEvalSupported: false,
    verbosity: 0,
  });
  try {
    const pdf = await task.promise;
    const pages: string[] = [];
    while (pages.length < pdf.numPages && pages.join('').length <= limit) {
      const page = await pdf.getPage(pages.length + 1);
      const { transform } = page.getViewport({ scale: 1 });
      const pieces: Piece[] = [];
      // Not `getTextContent`, which iterates over the stream in a way that Safari cannot.
      const reader = page.streamTextContent().getReader() as ReadableStreamDefaultReader<
        Awaited<ReturnType<typeof page.getTextContent>>
      >;
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        for (const item of part.value.items) {
          if (!('str' in item)) continue;
          const [, , c, d, x, y] = Util.transform(transform, item.transform) as Matrix;
          pieces.push({ text: item.str, x, y, width: item.width, size: Math.hypot(c, d) });
        }
      }
      pages.push(linesOf(pieces).join('\n'));
    }
    return pages;
  } finally {
    await task.destroy();
  }
}
