"""Seeded random templates over the whole language. They share one script, so any two differ by a template edit."""

from random import Random
from typing import NamedTuple

from tests.language.support import make_source

SCRIPT = """
// While this is set, a new instance starts in its state and so is built with no update.
public static Demo Original;

public Prop<int> Count = new(Original?.Count.Value ?? 1), Level = new(Original?.Level.Value ?? 2);
public Prop<bool> Open = new(Original?.Open.Value ?? true), Lit = new(Original?.Lit.Value ?? false);
public Prop<string> Nick = new(Original?.Nick.Value ?? "a");
public Prop<List<Entry>> Entries = new(Original != null ? Original.Entries.Value : Entry.Many(3));
public Prop<string[]> Words = new(Original?.Words.Value ?? new[] { "x", "y", "x" });
public Prop<Entry> Current = new(Original?.Current.Value);
public Computed<int> Sum;

protected override void Created() => Sum = C(() => Count.Value + Level.Value);
void Step() => Count.Value = (Count.Value + 1) % 4;
void Remove(Entry entry) => Entries.Mutate(entries => entries?.Remove(entry));
"""

COMPONENTS = {
    "Gauge": make_source(
        """<Label :text="Caption + Amount"/><Label v-if="Amount > 1" text="high"/><Button @click="Emit('poke')"/>""",
        'public Prop<int> Amount = new(0); public Prop<string> Caption = new("");',
    ),
    "Frame": make_source(
        '<slot name="head"><Label text="untitled"/></slot><Box v-if="Open"><slot/></Box>',
        "public Prop<bool> Open = new(true);",
    ),
    "Table": make_source(
        '<Box v-for="entry, i in Rows" :key="entry.Id"><slot name="row" :entry="entry" :index="i">?</slot></Box>',
        "public Prop<List<Entry>> Rows = new();",
    ),
}

SUPPORT = """
public class Entry
{
    public int Id;
    public string Title;
    public bool Done;
    public Prop<int> Stock = new Prop<int>();
    public List<string> Tags = new List<string> { "t" };

    public static Entry Make(int id) => new Entry { Id = id, Title = "e" + id, Done = id % 2 == 0 };
    public static List<Entry> Many(int count) => Enumerable.Range(0, count).Select(Make).ToList();
}

public static class Changes
{
    public static void Apply(Demo ui, System.Random random)
    {
        string Word() => new[] { "", "a", "x", "y z" }[random.Next(4)];
        var entries = ui.Entries.Value ?? new List<Entry>();
        var target = entries.ElementAtOrDefault(random.Next(entries.Count)) ?? Entry.Make(0);
        var unused = Entry.Make(Enumerable.Range(0, 99).First(id => entries.All(entry => entry.Id != id)));
        var changes = new Action[]
        {
            () => ui.Count.Value = random.Next(4),
            () => ui.Level.Value = random.Next(4),
            () => ui.Open.Value = !ui.Open.Value,
            () => ui.Lit.Value = !ui.Lit.Value,
            () => ui.Nick.Value = Word(),
            () => ui.Words.Value = Enumerable.Range(0, random.Next(4)).Select(_ => Word()).ToArray(),
            () => ui.Current.Value = random.Next(3) == 0 ? null : Entry.Make(random.Next(4)),
            () => ui.Entries.Value = random.Next(5) == 0 ? null : Entry.Many(random.Next(5)),
            () => ui.Entries.Value = entries.OrderBy(_ => random.Next()).ToList(),
            () => ui.Entries.Mutate(all => all?.Insert(random.Next(all.Count + 1), unused)),
            () => ui.Entries.Mutate(all => all?.Remove(target)),
            () => ui.Entries.Mutate(all => all?.Reverse()),
            () => ui.Entries.Mutate(_ => (target.Title, target.Done) = (Word(), !target.Done)),
            () => ui.Entries.Mutate(_ => target.Tags.Insert(0, Word())),
            () => target.Stock.Value = random.Next(4),
        };
        changes[random.Next(changes.Length)]();
    }

    public static void Copy(Demo from, Demo to)
    {
        (to.Count.Value, to.Level.Value, to.Nick.Value) = (from.Count.Value, from.Level.Value, from.Nick.Value);
        (to.Open.Value, to.Lit.Value, to.Words.Value) = (from.Open.Value, from.Lit.Value, from.Words.Value);
        (to.Entries.Value, to.Current.Value) = (from.Entries.Value, from.Current.Value);
    }

    /// <summary>A new component that is built in the state of another.</summary>
    public static Demo CreateInState(Demo original)
    {
        Demo.Original = original;
        var rebuilt = new Demo();
        Demo.Original = null;
        return rebuilt;
    }
}
"""

_STYLE = "<style scoped>.a { top: 0; }</style>"
_MAX_DEPTH = 4
_MAX_LOOP_DEPTH = 2


def generate_template(seed):
    """Return the text of Demo.sharq."""
    generator = _TemplateGenerator(Random(seed))
    scope = _Scope()
    return make_source(
        generator.generate_nodes(scope, min_count=3), SCRIPT, root=generator.generate_classes(scope), style=_STYLE
    )


class _Scope(NamedTuple):
    """The expressions that are valid at one position in a template."""

    numbers: tuple = ("Count", "Level.Value", "Sum", "Words.Length")
    flags: tuple = ("Open", "Lit.Value", "Nick == 'a'")
    strings: tuple = ("Nick", "Nick.Value", "'k'")
    entries: tuple = ()
    depth: int = 0
    loops: int = 0

    def increment_depth(self):
        return self._replace(depth=self.depth + 1)

    def with_entry(self, name):
        return self._replace(
            numbers=(*self.numbers, f"{name}.Id", f"{name}.Stock"),
            flags=(*self.flags, f"{name}.Done"),
            strings=(*self.strings, f"{name}.Title"),
            entries=(*self.entries, name),
        )

    def with_index(self, name):
        return self._replace(numbers=(*self.numbers, name), loops=self.loops + 1)


class _TemplateGenerator:
    def __init__(self, random):
        self.random = random
        self.choose = random.choice

    def choose_optional(self, probability, text):
        return text if self.random.random() < probability else ""

    def choose_recent(self, expressions):
        """Choose from `expressions`, with more weight on the variables of the innermost loop."""
        return self.choose([*expressions, *expressions[-2:] * 2])

    def generate_condition(self, scope):
        flag, number = self.choose_recent(scope.flags), self.choose_recent(scope.numbers)
        return self.choose([flag, f"!({flag})", f"{number} > 1", f"{number} % 2 == 0", f"{flag} || {number} < 1"])

    def generate_text(self, scope):
        string, number = self.choose_recent(scope.strings), self.choose_recent(scope.numbers)
        choice = f"{self.generate_condition(scope)} ? 'yes' : 'no'"
        return self.choose([string, number, choice, f"{string} | upper", f"{number} | format('#{{0}}')"])

    def generate_classes(self, scope):
        condition, string = self.generate_condition(scope), self.choose_recent(scope.strings)
        bound = self.choose([f"{{ a: {condition}, 'b-c': Lit }}", string, f"[{string}, {{ x: {condition} }}]"])
        return self.choose_optional(0.3, ' class="a d"') + self.choose_optional(0.3, f' :class="{bound}"')

    def generate_attributes(self, scope):
        number, condition = self.choose_recent(scope.numbers), self.generate_condition(scope)
        style = self.choose([f"{{ width: {number} }}", f"{condition} ? 'top: 1px; left: 0' : 'top: 2px'"])
        optional = [
            f'v-show="{condition}"',
            f':style="{style}"',
            f':tooltip="{number}"',
            f':enabled="{condition}"',
            'style="opacity: 0.5"',
            'picking-mode="Ignore"',
        ]
        return self.generate_classes(scope) + "".join(
            self.choose_optional(0.1, f" {attribute}") for attribute in optional
        )

    def generate_handler(self, scope):
        removals = [f"Remove({entry})" for entry in scope.entries if entry != "Current.Value"]
        return self.choose(["Step", "Open = !Open", "() => Step()", "Lit.Value = !Lit.Value; Step()", *removals])

    def generate_nodes(self, scope, min_count=1):
        generators = [self.generate_element] * 3 + [self.generate_chain] * 2 + [self.generate_null_guard]
        generators += [self.generate_loop] * 3 * (scope.loops < _MAX_LOOP_DEPTH)
        count = self.random.randint(min_count, min_count + 2)
        return "".join(f"\n{'  ' * scope.depth}{self.choose(generators)(scope)}" for _ in range(count))

    def generate_element(self, scope, directive=""):
        generators = [self.generate_leaf] * (2 + scope.depth * 2) + [
            self.generate_container,
            self.generate_container,
            self.generate_frame,
            self.generate_table,
        ] * (scope.depth < _MAX_DEPTH)
        return self.choose(generators)(scope, directive + self.generate_attributes(scope))

    def generate_leaf(self, scope, attributes):
        text, number, string = (
            self.generate_text(scope),
            self.choose_recent(scope.numbers),
            self.choose_recent(scope.strings),
        )
        return self.choose(
            [
                f'<Label{attributes} :text="{text}"/>',
                f"<Label{attributes}>[{{{{ {text} }}}}] {{{{ {number} }}}}</Label>",
                f'<Button{attributes} :text="{text}" @click="{self.generate_handler(scope)}"/>',
                f'<Gauge{attributes} :amount="{number}" :caption="{string}" @poke="{self.generate_handler(scope)}"/>',
                self.choose(
                    [
                        f'<TextField{attributes} v-model="Nick" :label="{string}"/>',
                        f'<Toggle{attributes} v-model="Lit"/>',
                        f'<SliderInt{attributes} v-model="Level" high-value="3"/>',
                        f'<Slider{attributes} :value="Count" :high-value="{number}"/>',
                        f'<ProgressBar{attributes} :value="{number}" :title="{string}"/>',
                        f'<DropdownField{attributes} :choices="Words" :value="{string}"/>',
                    ]
                ),
            ]
        )

    def generate_container(self, scope, attributes):
        tag = self.choose(["VisualElement", "Box", "ScrollView", "Foldout", "GroupBox", "template"])
        title = f' :text="{self.choose_recent(scope.strings)}"' if tag in ("Foldout", "GroupBox") else ""
        return f"<{tag}{attributes}{title}>{self.generate_nodes(scope.increment_depth())}</{tag}>"

    def generate_frame(self, scope, attributes):
        head = self.choose_optional(
            0.5, f"<template #head>{self.generate_nodes(scope.increment_depth().increment_depth())}</template>"
        )
        condition, content = self.generate_condition(scope), self.generate_nodes(scope.increment_depth())
        return f'<Frame{attributes} :open="{condition}">{head}{content}</Frame>'

    def generate_table(self, scope, attributes):
        if scope.loops >= _MAX_LOOP_DEPTH:
            return self.generate_leaf(scope, attributes)
        entry, index = f"entry{scope.depth}", f"index{scope.depth}"
        content = self.generate_nodes(scope.increment_depth().with_index(index).with_entry(entry))
        row = f'<template #row="{{ entry: {entry}, index: {index} }}">{content}</template>'
        return f'<Table{attributes} :rows="Entries">{self.choose_optional(0.9, row)}</Table>'

    def generate_chain(self, scope):
        directives = [f' v-if="{self.generate_condition(scope)}"']
        directives += [f' v-else-if="{self.generate_condition(scope)}"' for _ in range(self.choose([0, 0, 1, 2]))]
        directives += [" v-else"] * self.choose([0, 1])
        transition = self.choose_optional(0.25, ' transition="fade"')
        return "".join(self.generate_element(scope, directive + transition) for directive in directives)

    def generate_null_guard(self, scope):
        return self.generate_element(scope.with_entry("Current.Value"), ' v-if="Current.Value != null"')

    def generate_loop(self, scope):
        item, index = f"item{scope.depth}", f"i{scope.depth}"
        inner = scope.increment_depth().with_index(index)
        if self.random.random() < 0.6:
            source, inner = "Entries", inner.with_entry(item)
            key = self.choose([f' :key="{item}.Id"', f' :key="{item}.Id"', f' :key="{index}"', ""])
        else:
            source, key = self.choose_recent(["Words", *(f"{entry}.Tags" for entry in scope.entries)]), ""
            inner = inner._replace(strings=(*inner.strings, item))
        header = f' v-for="({item}, {index}) in {source}"{key}' + self.choose_optional(
            0.2, f' v-if="{self.generate_condition(inner)}"'
        )
        if scope.depth >= _MAX_DEPTH or self.random.random() < 0.4:
            return self.generate_leaf(inner, header + self.generate_attributes(inner))
        return f"<Box{header}{self.generate_classes(scope)}>{self.generate_nodes(inner)}</Box>"
