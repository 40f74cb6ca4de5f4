// Previews the files that it is given, one line for each. Its test runs it with little memory.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { planImport } from '../src/features/variants/import/plan';
import { readImportFile } from '../src/features/variants/import/read-file';
import { UnusableFile } from '../src/platform/unusable-file';
import { countActions } from '../src/shared/variant-import';
import { starterGene } from '../src/testing/genes';

async function preview(path) {
  try {
    const file = await readImportFile(readFileSync(path));
    const { rows } = await planImport(file, [], starterGene, { language: 'en' });
    const { create, reject } = countActions(rows);
    return `${create} new, ${reject} rejected`;
  } catch (error) {
    if (error instanceof UnusableFile) return error.say('en');
    throw error;
  }
}

async function main() {
  for (const path of process.argv.slice(2)) {
    console.error(basename(path)); // For when it is the last.
    console.log(JSON.stringify([basename(path), await preview(path)]));
  }
}

void main();
