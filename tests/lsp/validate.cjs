// Validates [schema file, text] pairs with VS Code's JSON service. Prints the messages for each pair.
const { readFileSync } = require("node:fs");
const { getLanguageService, TextDocument } = require("vscode-json-languageservice");

async function validateText([schemaFile, text]) {
  const service = getLanguageService({});
  const document = TextDocument.create("untitled:sample", "json", 1, text);
  const schema = JSON.parse(readFileSync(schemaFile, "utf8"));
  const diagnostics = await service.doValidation(document, service.parseJSONDocument(document), {}, schema);
  return diagnostics.map((diagnostic) => `line ${diagnostic.range.start.line + 1}: ${diagnostic.message}`);
}

Promise.all(JSON.parse(readFileSync(0, "utf8")).map(validateText)).then((all) => console.log(JSON.stringify(all)));
