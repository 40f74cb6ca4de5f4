// Fails on a message that the code cannot ask for, on one that it asks for and that does not exist,
// and on a call that leaves a placeholder unfilled. Ids such as `role.${role}` are worked out by the
// type checker, so a template keeps alive only the messages that it can really name.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import ts from 'typescript';

const english = JSON.parse(readFileSync('locales/en.json', 'utf8'));
const unused = new Set(Object.keys(english));
const problems = new Set();

/** Where the id stands among the arguments of the functions that read a message. */
const ID_POSITIONS = { t: 0, say: 0, translate: 1, UnusableFile: 0 };

function programOf(folder) {
  const { config } = ts.readConfigFile(`${folder}/tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  return ts.createProgram(fileNames, options);
}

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

const placeholdersIn = (elements) =>
  elements.flatMap(({ type, value, options = {} }) => [
    ...(type && value ? [value] : []),
    ...Object.values(options).flatMap((option) => placeholdersIn(option.value)),
  ]);

function problemsOfCall({ expression, arguments: args = [] }, checker) {
  const position = ID_POSITIONS[expression.getText()];
  const [id, values] = position === undefined ? [] : args.slice(position);
  if (!id || !(ts.isStringLiteralLike(id) || ts.isTemplateExpression(id))) return [];
  const given = values && checker.getTypeAtLocation(values).getNonNullableType();
  return stringsOf(id, checker).flatMap((name) => {
    if (!(name in english)) return [`no message "${name}"`];
    if (given?.getStringIndexType()) return [];
    return placeholdersIn(new IntlMessageFormat(english[name]).getAst())
      .filter((placeholder) => !given?.getProperty(placeholder))
      .map((placeholder) => `"${name}" needs {${placeholder}}`);
  });
}

for (const folder of ['client', 'server']) {
  const program = programOf(folder);
  const checker = program.getTypeChecker();
  for (const fileName of program.getRootFileNames()) {
    if (fileName.endsWith('.generated.ts')) continue;
    const file = program.getSourceFile(fileName);
    const visit = (node) => {
      // Asking for a type is slow, and an id always has a dot.
      if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
        if (node.getText().includes('.')) {
          for (const name of stringsOf(node, checker)) unused.delete(name);
        }
      }
      if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        for (const problem of problemsOfCall(node, checker)) {
          problems.add(`${relative('.', fileName)}:${line + 1}: ${problem}`);
        }
      }
      if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
    };
    visit(file);
  }
}

for (const name of unused) problems.add(`locales/en.json: nothing asks for "${name}"`);
for (const problem of problems) console.error(problem);
process.exitCode = problems.size ? 1 : 0;
