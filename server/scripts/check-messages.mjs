// Fails on a message that the code cannot ask for, on one that it asks for and that does not exist or
// is not downloaded with it, and on a call that leaves a placeholder unfilled. Ids such as
// `role.${role}` are worked out by the type checker, so a template names only what it really can.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';
import { ALWAYS_LOADED, LOADED_WITH_CLIENT, SERVER_ONLY } from '../src/shared/message-files.ts';

const english = new Map(
  readdirSync('locales/en').flatMap((name) =>
    Object.entries(JSON.parse(readFileSync(`locales/en/${name}`, 'utf8'))).map(([id, text]) => [
      id,
      { text, file: basename(name, '.json') },
    ]),
  ),
);
const problems = new Set();

function report(node, problem) {
  const source = node.getSourceFile();
  const { line } = source.getLineAndCharacterOfPosition(node.getStart());
  problems.add(`${relative('.', source.fileName)}:${line + 1}: ${problem}`);
}

/** Where the id stands among the arguments of the functions that read a message. */
const ID_POSITIONS = { t: 0, say: 0, translate: 1, UnusableFile: 0 };

function programOf(folder) {
  const { config } = ts.readConfigFile(`${folder}/tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve(folder));
  return ts.createProgram(fileNames, options);
}

const isText = (node) => ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);

/** Every string that an expression can be, or none if its type does not say. */
function stringsOf(node, checker) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node)) {
    return node.templateSpans.reduce(
      (starts, { expression, literal }) =>
        stringsOf(expression, checker).flatMap((part) =>
          starts.map((start) => start + part + literal.text),
        ),
      [node.head.text],
    );
  }
  const type = checker.getTypeAtLocation(node);
  const widest = checker.getBaseConstraintOfType(type) ?? type;
  return (widest.isUnion() ? widest.types : [widest])
    .filter((member) => member.isStringLiteral())
    .map((member) => member.value);
}

/** Asking for a type is slow, and an id always has a dot. */
const idsOf = (node, checker) =>
  isText(node) && node.getText().includes('.')
    ? stringsOf(node, checker).filter((id) => english.has(id))
    : [];

/** A node and all that is inside it, apart from types. */
function nodesIn(node, all = []) {
  all.push(node);
  if (!ts.isTypeNode(node)) ts.forEachChild(node, (child) => void nodesIn(child, all));
  return all;
}

const placeholdersIn = (elements) =>
  elements.flatMap(({ type, value, options = {} }) => [
    ...(type && value ? [value] : []),
    ...Object.values(options).flatMap((option) => placeholdersIn(option.value)),
  ]);

function problemsOfCall({ expression, arguments: args = [] }, checker) {
  const position = ID_POSITIONS[expression.getText()];
  const [id, values] = position === undefined ? [] : args.slice(position);
  if (!id || !isText(id)) return [];
  const given = values && checker.getTypeAtLocation(values).getNonNullableType();
  return stringsOf(id, checker).flatMap((name) => {
    if (!english.has(name)) return [`no message "${name}"`];
    if (given?.getStringIndexType()) return [];
    return placeholdersIn(new IntlMessageFormat(english.get(name).text).getAst())
      .filter((placeholder) => !given?.getProperty(placeholder))
      .map((placeholder) => `"${name}" needs {${placeholder}}`);
  });
}

const isOurs = ({ fileName }) => !/node_modules|\.(json|generated\.ts|d\.ts)$/.test(fileName);

/** Checks every call, and returns the ids that the program names. */
function checkCalls(program) {
  const checker = program.getTypeChecker();
  const nodes = program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap((source) => nodesIn(source));
  for (const call of nodes.filter(ts.isCallOrNewExpression)) {
    for (const problem of problemsOfCall(call, checker)) report(call, problem);
  }
  return new Set(nodes.flatMap((node) => idsOf(node, checker)));
}

/** The name of the module that a node imports to run, not only for its types. */
function importedBy(node) {
  if (ts.isImportDeclaration(node)) return !node.importClause?.isTypeOnly && node.moduleSpecifier;
  if (ts.isExportDeclaration(node)) return !node.isTypeOnly && node.moduleSpecifier;
  return node.expression?.kind === ts.SyntaxKind.ImportKeyword && node.arguments[0];
}

/** The list of message files, if this is a call of `withMessages`, or of a route's `page`. */
function declarationIn(node) {
  if (!ts.isCallExpression(node)) return undefined;
  const isDeclaring = ['withMessages', 'page'].includes(node.expression.getText());
  return isDeclaring ? node.arguments.find(ts.isArrayLiteralExpression) : undefined;
}

/** Follows the imports from `start`, where the files `loaded` are all that the browser has. */
function checkDownloads(start, loaded, checker, list) {
  const seen = new Set();
  const needed = new Set();
  function visit(node) {
    if (
      node !== start &&
      ts.isVariableDeclaration(node) &&
      node.name.getText() === 'connectedPages'
    ) {
      return checkDownloads(node, [...loaded, ...LOADED_WITH_CLIENT], checker);
    }
    const declared = node !== start && declarationIn(node);
    if (declared) {
      const files = [...loaded, ...declared.elements.map(({ text }) => text)];
      return checkDownloads(node, files, checker, declared);
    }
    for (const id of idsOf(node, checker)) {
      const { file } = english.get(id);
      needed.add(file);
      if (loaded.includes(file)) continue;
      if (list) report(list, `add '${file}' for "${id}", or move that message`);
      else report(node, `"${id}" is around every page, so move it to shell.json`);
    }
    const name = importedBy(node);
    const source = name && checker.getSymbolAtLocation(name)?.valueDeclaration?.getSourceFile();
    if (source && isOurs(source) && !seen.has(source)) {
      seen.add(source);
      visit(source);
    }
    if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
  }
  visit(start);
  for (const { text } of list?.elements ?? []) {
    if (!needed.has(text) && !LOADED_WITH_CLIENT.includes(text))
      report(list, `remove '${text}': nothing here shows it`);
  }
}

const client = programOf('client');
const inBrowser = checkCalls(client);
const onServer = checkCalls(programOf('server'));
const entry = client.getSourceFile(resolve('client/src/entry-browser.tsx'));
checkDownloads(entry, ALWAYS_LOADED, client.getTypeChecker());

for (const [id, { file }] of english) {
  const fault = (text) => problems.add(`locales/en/${file}.json: ${text}`);
  if (inBrowser.has(id)) continue;
  if (!onServer.has(id)) fault(`nothing asks for "${id}"`);
  else if (!SERVER_ONLY.includes(file))
    fault(`only the server says "${id}": move it to server.json`);
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.size ? 1 : 0;
