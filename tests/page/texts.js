// Prints, as JSON, what the page asks of the catalogues. TypeScript knows every value that a key
// such as `goal.${variant}` can take, so a composed key is checked as strictly as a plain one.
import { relative } from "node:path";
import ts from "typescript";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();
const [calls, literals] = [[], new Set()];

const members = (type) => (type.isUnion() ? type.types : [type]);

function describe(call) {
  const [key, values] = call.arguments;
  const file = call.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(call.getStart());
  const types = members(checker.getTypeAtLocation(key));
  const known = types.every((type) => type.isStringLiteral());
  return {
    place: `${relative(".", file.fileName)}:${line + 1}`,
    keys: known ? types.map((type) => type.value) : null,
    values: values
      ? checker
          .getTypeAtLocation(values)
          .getProperties()
          .map(({ name }) => name)
      : [],
  };
}

function visit(node) {
  if (ts.isCallExpression(node) && node.expression.getText() === "t") calls.push(describe(node));
  if (ts.isStringLiteral(node)) literals.add(node.text);
  ts.forEachChild(node, visit);
}

for (const name of fileNames) if (!name.endsWith(".d.ts")) visit(program.getSourceFile(name));
console.log(JSON.stringify({ calls, literals: [...literals] }));
