// Fails if the built code needs more than Safari 15.6 and Chrome 106 have. The build lowers syntax
// for them, but neither regular expressions nor the standard library.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'acorn';

const built = (path) => new URL(`../dist/browser/${path}`, import.meta.url);
const read = (path) => readFileSync(built(path), 'utf8');

/** It needs a newer browser. Without it, the page asks her to paste the report's text. */
const PDF_READER = /^(pdf|read-pdf)[.-]/;

const TOO_NEW = {
  'a look-behind': /\(\?<[=!]/,
  'a static block': /\bstatic\s*\{/,
  'a copying method of arrays': /\.(toSorted|toReversed|toSpliced)\(/,
  'a method of sets': /\.(isSubsetOf|isSupersetOf|isDisjointFrom|symmetricDifference)\(/,
  'an iterator helper':
    /\.(keys|values|entries|matchAll)\([^()]*\)\.toArray\(|\.(keys|values|entries)\(\)\.(map|filter|some|every|find|reduce)\(/,
  'a newer function':
    /\b(AbortSignal\.(any|timeout)|Array\.fromAsync|(Object|Map)\.groupBy|Promise\.(try|withResolvers)|RegExp\.escape|URL\.(canParse|parse)|Response\.json)\(/,
  'a newer method': /\.(checkVisibility|isWellFormed|toWellFormed|showPopover)\(/,
  'a unit that Chrome 106 lacks': /\d[dsl]v[hw]\b/,
};

/** All that the site's pages can load. The API explorer has an entry of its own. */
function filesOfPages() {
  const assets = new Set(readdirSync(built('assets')));
  const files = new Set();
  function follow(text) {
    for (const [name] of text.matchAll(/[\w.-]+\.js\b/g)) {
      if (!assets.has(name) || files.has(name) || PDF_READER.test(name)) continue;
      files.add(name);
      follow(read(`assets/${name}`));
    }
  }
  follow(read('index.html'));
  return ['sw.js', ...[...files].map((name) => `assets/${name}`)];
}

function faultsIn(code) {
  const faults = Object.entries(TOO_NEW).flatMap(([name, pattern]) => {
    const at = code.search(pattern);
    return at < 0 ? [] : `${name}: ${code.slice(Math.max(0, at - 40), at + 40)}`;
  });
  try {
    parse(code, { ecmaVersion: 2022, sourceType: 'module' });
  } catch (error) {
    faults.push(`newer syntax: ${error.message}`);
  }
  return faults;
}

const files = filesOfPages();
const [, firstScript] = /<script>(.+?)<\/script>/s.exec(read('index.html'));
const scripts = [['index.html', firstScript], ...files.map((file) => [file, read(file)])];
const faults = scripts.flatMap(([file, code]) =>
  faultsIn(code).map((fault) => `${file}: ${fault}`),
);
if (files.length < 3) faults.push('The built pages load no script.');
console.log(faults.join('\n') || `${scripts.length} scripts suit Safari 15.6 and Chrome 106.`);
process.exitCode = faults.length > 0 ? 1 : 0;
