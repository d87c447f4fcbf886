import pytest

from tests.lsp.node import EXTENSION, REPO, run_script

EXAMPLES = {path.stem: path.read_text("utf-8") for path in sorted((REPO / "examples").rglob("*.sharq"))}
# A text, a token of it, and a scope that the token has.
CASES = [
    ('<ui:Label text="a > b" />', "Label", "entity.name.tag"),
    ('<ui:Label text="a > b" />', "a > b", "string.quoted"),
    ("<Label v-else />", "v-else", "keyword.control.directive"),
    ('<Box v-if="Ammo < 10 && Open" name="a" />', "10", "constant.numeric.decimal.cs"),
    ('<Box v-if="Ammo < 10 && Open" name="a" />', "name", "entity.other.attribute-name"),
    ("<Box v-if=\"Tab == 'the map'\" />", "'the map'", "string.quoted"),
    ("<Box :text='\"a\" + 1' />", "1", "constant.numeric.decimal.cs"),
    ('<Box @click.stop="Use(item)" />', "Use", "entity.name.function.cs"),
    ('<Box @click="Last = $event" />', "$event", "variable.language"),
    ('<Box v-for="(q, i) of Quests" />', "of", "keyword.control"),
    ('<Box :class="{\n  is-on: true,\n  b: false }" />', "is-on", "support.type.property-name"),
    ('<Box :class="{\n  is-on: true,\n  b: false }" />', "false", "constant.language"),
    ('<Box style="flex-grow: 1" />', "flex-grow", "support.type.property-name.css"),
    ("<Label>Left: {{ Count + 1 }}</Label>", "+", "keyword.operator.arithmetic.cs"),
    ("<!-- <script> -->", " <script> ", "comment.block"),
    ("<script>\n$using System.Linq;\n</script>", "$using", "keyword.control.directive"),
    ("<script>\npublic Prop<int> Health = new(1);\n</script>", "Prop", "entity.name.type.cs"),
    ("<script>\nint Twice => 2;\n</script>", "Twice", "entity.name.variable.property.cs"),
    ("<script>\nvoid Heal()\n{\n  return;\n}\n</script>", "return", "keyword.control"),
    ('<script>\nstring tag = "</script>";\nint after;\n</script>', "int", "keyword.type"),
    ("<script>int count;</script>", "int", "keyword.type"),
    ("<style scoped>\n.a { &:hover { color: red; } }\n</style>", "color", "support.type.property-name.css"),
    ("<style>\n@variants tone from Tone {\n  warn { opacity: 1; }\n}\n</style>", "from", "keyword.other"),
    ("<style>\n@variants tone {\n  warn { opacity: 1; }\n}\n</style>", "opacity", "support.type.property-name.css"),
]
# None of these may affect the scopes of the following line.
INCOMPLETE_TEXTS = [
    '<Box v-if="Open(" />',
    '<Box v-if="Tab == \'ma" />',
    '<Box :text="never closed />',
    '<Box style="color: rgb(" />',
    "<Box name",
    "<Label>{{ Count(</Label>",
    "<script>\nvoid Heal() { if (\n</script>",
    "<script>\n/* never closed\n</script>",
    "<script>void Heal() {</script>",
    "<script>\nvoid Heal() {\n}</script>",
    "<style>\n.a { color: rgb(\n</style>",
    "<style></style>",
]


@pytest.fixture(scope="module")
def tokens():
    texts = [*EXAMPLES.values(), *(text for text, _, _ in CASES), *(f"{text}\n<After />" for text in INCOMPLETE_TEXTS)]
    request = {"grammar": str(EXTENSION / "syntaxes/sharq.tmLanguage.json"), "texts": texts}
    return dict(zip(texts, run_script("tokenize.cjs", request), strict=True))


@pytest.mark.parametrize(("text", "word", "scope"), CASES)
def test_scopes(tokens, text, word, scope):
    scopes = next((scopes for token, scopes in tokens[text] if token == word), ())
    assert any(token_scope.startswith(scope) for token_scope in scopes), tokens[text]


@pytest.mark.parametrize("text", INCOMPLETE_TEXTS)
def test_incomplete_code_does_not_affect_later_scopes(tokens, text):
    assert ["After", ["source.sharq", "meta.tag.sharq", "entity.name.tag.sharq"]] in tokens[f"{text}\n<After />"]


@pytest.mark.parametrize("name", EXAMPLES)
def test_examples_have_no_invalid_or_unclosed_scopes(tokens, name):
    example_tokens = tokens[EXAMPLES[name]]
    assert [token for token, scopes in example_tokens if any(scope.startswith("invalid") for scope in scopes)] == []
    assert any("meta.embedded.block.cs" in scopes for _, scopes in example_tokens)
    assert example_tokens[-1][1] == ["source.sharq"]
