import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Brotli's best takes two seconds a megabyte. Only the API explorer has larger files than this. */
const WORTH_THE_BEST = 450_000;

async function precompress(file) {
  const bytes = await readFile(file);
  const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length < WORTH_THE_BEST ? 11 : 6 };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

/** Writes a Brotli and a gzip copy of each asset that is text, for the server to send as it is. */
export const precompressPlugin = () => ({
  name: 'precompress',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir }, bundle) {
    const names = Object.keys(bundle).filter((name) => /^assets\/.+\.(js|css|svg|ttf)$/.test(name));
    await Promise.all(names.map((name) => precompress(join(dir, name))));
  },
});
