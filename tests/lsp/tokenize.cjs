// Tokenizes texts as VS Code does, with its own C# and CSS grammars. Prints [text, scopes] for each token.
const { readFileSync } = require("node:fs");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

async function main({ grammar: grammarPath, texts }) {
  await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const files = {
    "source.sharq": grammarPath,
    "source.cs": require.resolve("tm-grammars/grammars/csharp.json"),
    "source.css": require.resolve("tm-grammars/grammars/css.json"),
  };
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async (scope) => (files[scope] ? JSON.parse(readFileSync(files[scope], "utf8")) : null),
  });
  const grammar = await registry.loadGrammar("source.sharq");
  return texts.map((text) => {
    let state = textmate.INITIAL;
    return text.split("\n").flatMap((line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
      state = ruleStack;
      return tokens.map((token) => [line.slice(token.startIndex, token.endIndex), token.scopes]);
    });
  });
}

main(JSON.parse(readFileSync(0, "utf8"))).then((tokens) => console.log(JSON.stringify(tokens)));
