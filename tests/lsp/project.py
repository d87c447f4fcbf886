"""A small Unity project, and a component source to edit."""

CARD = """<template>
  <VisualElement class="card">
    <Button @click="Emit('closed')" />
    <slot />
    <slot name="row" :entry="First" :index="0" />
  </VisualElement>
</template>
<script>
public class Line { public string Caption; }
/// <summary>Shown above the *content*.</summary>
public Prop<string> Title = new("");
public Prop<int> MaxCount = new(3);
public Prop<bool> Open = new(true);
public Prop<string> Tone = new("default");
Line First = new();
public void Shake(float strength) { Emit("shaken", strength); Emit("update:title", Title.Value); }
</script>
<style>
@variants tone { default { opacity: 1; } danger { color: red; } }
</style>
"""

SCRIPT = """<script>
public class Quest { public string Name; public List<Step> Steps; int secret; }
public class Step { public bool Done; }
// How much is left.
public Prop<int> Health = new(100);
public Prop<List<Quest>> Quests = new(new());
public Prop<Quest> Current = new();
void Pick(Quest chosen) { Current.Value = chosen; }
</script>
"""

STYLE = """<style scoped>
.item {
  --gap: 4px;
  color: red;
  &--on { opacity: 1; }
  &:hover { opacity: 0.5; }
}
.list .item { margin: 0; }
</style>
"""


def make_source(markup, script=SCRIPT, style=STYLE):
    return f"<template>\n<VisualElement>\n{markup}\n</VisualElement>\n</template>\n{script}{style}"


def write_project(root):
    """Create the project in `root`, and return its source directory."""
    sources = root / "Assets/SusUI"
    sources.mkdir(parents=True)
    (root / "ProjectSettings").mkdir()
    (sources / "Card.sharq").write_bytes(CARD.replace("\n", "\r\n").encode("utf-8-sig"))
    (sources / "FancyCard.sharq").write_text("<template><Box /></template>\n<script>\n$extends Card\n</script>")
    (sources / "Page.sharq").write_text(make_source(""))
    return sources
