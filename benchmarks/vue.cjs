// Compiles the template and styles of every .sharq file in a folder, and writes nothing.
const { globSync, readFileSync } = require("node:fs");
const { compileStyle, compileTemplate, parse } = require(`${process.argv[2]}/@vue/compiler-sfc`);

let characters = 0;
for (const filename of globSync(`${process.argv[3]}/**/*.sharq`)) {
  const { template, styles } = parse(readFileSync(filename, "utf8"), { filename, sourceMap: false }).descriptor;
  const id = "data-v-1";
  characters += compileTemplate({ source: template.content, ast: template.ast, filename, id }).code.length;
  for (const { content, scoped } of styles) {
    characters += compileStyle({ source: content, scoped, filename, id }).code.length;
  }
}
process.exitCode = characters > 0 ? 0 : 1;
