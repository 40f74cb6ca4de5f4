// Runs before anything else is loaded or installed, so it uses no package and no recent syntax.
const range = require('../../package.json').engines.node;

const [major, minor] = process.versions.node.split('.').map(Number);
const isSupported = range.split(' || ').some((part) => {
  const [, sign, firstMajor, firstMinor] = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(part);
  if (major === Number(firstMajor)) return minor >= Number(firstMinor);
  return sign === '>=' && major > Number(firstMajor);
});

if (!isSupported) {
  const inWords = range
    .replace(/\^(\d+)\.(\d+)\.0 \|\|/g, '$1.$2 or a later $1,')
    .replace(/>=(\d+\.\d+)\.0/, 'or anything from $1 on');
  console.error(`kcnv2-site: This is Node ${process.versions.node}. Install Node ${inWords}.`);
  process.exit(1);
}
