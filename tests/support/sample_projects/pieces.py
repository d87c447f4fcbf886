"""The pieces of interface that a generated component grows by."""

from collections.abc import Callable

from tests.support.sample_projects.component import Component, Element, to_kebab_case
from tests.support.sample_projects.vocabulary import (
    ADJECTIVES,
    KEYS,
    MEMBERS,
    NOUNS,
    OPTIONS,
    QUANTITIES,
    SLOTS,
    STATS,
    TABS,
    VERBS,
)


def create_header(c: Component) -> Element:
    title = c.declare_prop("string", c.rng.choose_one(("Title", "Heading", "Caption")), f'"{c.generate_title()}"')
    pipe = c.rng.choose_one(("", "", " | upper", f" | truncate({c.rng.choose_integer(12, 48)})"))
    node = c.create_box("header", c.create_element("Label", "title", {":text": f"{title}.Value{pipe}"}))
    if c.rng.is_chosen(0.4):
        subtitle = c.declare_prop("string", "Subtitle", f'"{c.generate_sentence()}"') + ".Value"
        node.children.append(c.create_element("Label", "subtitle", {"v-if": f"{subtitle} != ''", ":text": subtitle}))
    if c.rng.is_chosen(0.3):
        close = c.declare_method("OnClose", c.declare_event("close"))
        node.children.append(c.create_element("Button", "close", {"text": "×", "@click.stop": close}))
    return node


def create_meter(c: Component) -> Element:
    word, top = c.rng.choose_one(QUANTITIES), c.rng.choose_integer(2, 40) * 25
    now = c.declare_prop("int", word, str(c.rng.choose_integer(0, top)))
    limit = c.declare_prop("int", f"Max{word}", str(top))
    name = to_kebab_case(now)
    fill = c.create_element(
        "VisualElement", "fill", {"name": name, ":class": c.add_modifier_class("fill", "empty", f"{now}.Value == 0")}
    )
    resize = c.declare_method(
        f"Resize{word}",
        f"var share = Mathf.Clamp01((float){now}.Value / Mathf.Max(1, {limit}.Value));",
        f'this.Q<VisualElement>("{name}").style.width = Length.Percent(share * 100f);',
    )
    c.usings.add("UnityEngine")
    c.setup.append(f"Watch({now}, (_, _) => {resize}());")
    text = f"{now}.Value | format('{{0}}/{{1}}', {limit}.Value)"
    return c.create_box("meter", c.create_box("track", fill), c.create_element("Label", "amount", {":text": text}))


def create_stats(c: Component) -> Element:
    node = c.create_box("stats")
    for word in c.rng.choose_several(STATS, 1, 4):
        match c.rng.choose_integer(0, 2):
            case 0:
                text = c.declare_prop("int", word, str(c.rng.choose_integer(0, 999))) + ".Value.ToString()"
            case 1:
                text = c.declare_prop("float", word, f"{c.rng.choose_integer(1, 999) / 10}f") + ".Value | round(1)"
            case _:
                text = c.make_unique_name(f"{word}Text")
                c.fields.append(f'public string {text} = "{c.rng.choose_integer(1, 99)}%";')
        node.children.append(
            c.create_box(
                "stat",
                c.create_element("Label", "", {"text": word}),
                c.create_element("Label", "value", {":text": text}),
            )
        )
    return node


def create_item_list(c: Component) -> Element:
    dice = c.rng
    noun = dice.choose_one(NOUNS)
    kind, name, item = c.make_unique_name(f"{noun}Entry"), c.make_unique_name(f"{noun}List"), noun.lower()
    members = ["Name", *dice.choose_several(MEMBERS, 0, 2)]
    body = ["    public int Id;", *(f"    public string {member};" for member in members)]
    c.types.append("\n".join([f"public class {kind}", "{", *body, "}"]))
    if dice.is_chosen(0.6):
        items = f"{name}.Value"
        c.fields.append(f"public Prop<List<{kind}>> {name} = new(new List<{kind}>());")
    else:
        items = name
        rows = [
            f'    new {kind} {{ Id = {n + 1}, Name = "{c.generate_title()}" }},'
            for n in range(dice.choose_integer(1, 3))
        ]
        c.fields.append("\n".join([f"public List<{kind}> {name} = new()", "{", *rows, "};"]))
    cells = [c.create_element("Label", member.lower(), {":text": f"{item}.{member}"}) for member in members]
    loop = c.create_element("VisualElement", "row", {"v-for": f"{item} in {name}", ":key": f"{item}.Id"}, *cells)
    node = c.create_element(dice.choose_one(("ScrollView", "VisualElement")), "list", None, loop)
    if dice.is_chosen(0.4):
        node.children.append(
            c.create_element("Label", "empty", {"v-show": f"{items}.Count == 0", "text": c.generate_sentence()})
        )
    if items != name and dice.is_chosen(0.5):
        c.usings.add("System.Linq")
        order = dice.choose_one(("OrderBy", "OrderByDescending"))
        sort = c.declare_method(
            f"Sort{noun}List", f"{items} = {items}.{order}(x => x.{dice.choose_one(members)}).ToList();"
        )
        node.children.append(c.create_element("Button", "sort", {"text": "Sort", "@click": sort}))
    return node


def create_tags(c: Component) -> Element:
    name = c.make_unique_name(f"{c.rng.choose_one(NOUNS)}Tags")
    words = ", ".join(f'"{word}"' for word in c.rng.choose_several(ADJECTIVES, 2, 5))
    c.fields.append(f"public string[] {name} = {{ {words} }};")
    label = c.create_element("Label", "tag", {":text": "tag"})
    return c.create_element("VisualElement", "tags", {"v-for": f"tag in {name}", ":key": "tag"}, label)


def create_branches(c: Component) -> Element:
    if c.rng.is_chosen(0.5):
        conditions = [c.choose_flag()]
    else:
        count = c.declare_prop("int", f"{c.rng.choose_one(NOUNS)}Count", str(c.rng.choose_integer(0, 9))) + ".Value"
        conditions = [f"{count} == 0", f"{count} > {c.rng.choose_integer(2, 20)}"]
    directives: list[tuple[str, str | None]] = [*zip(("v-if", "v-else-if"), conditions, strict=False), ("v-else", None)]
    return c.create_box(
        "status",
        *(c.create_element("Label", "note", {key: test, "text": c.generate_sentence()}) for key, test in directives),
    )


def create_tabs(c: Component) -> Element:
    words = c.rng.choose_several(TABS, 2, 3)
    current = c.declare_prop("string", "Tab", f'"{words[0].lower()}"') + ".Value"
    bar, pages = c.create_box("tabs"), []
    for word in words:
        selected = f"{current} == '{word.lower()}'"
        show = c.declare_method(f"Show{word}", f'{current} = "{word.lower()}";')
        attrs: dict[str, str | None] = {
            "text": word,
            "@click": show,
            ":class": c.add_modifier_class("tab", "on", selected),
        }
        bar.children.append(c.create_element("Button", "tab", attrs))
        pages.append(c.create_element("Label", "", {"v-show": selected, "text": c.generate_sentence()}))
    return c.create_box("", bar, *pages)


def create_form(c: Component) -> Element:
    dirty = c.declare_flag("IsDirty")
    node = c.create_element("GroupBox", "form")
    for word in c.rng.choose_several(OPTIONS, 1, 4):
        node.children.append(
            c.create_element("Toggle", "option", {"name": c.make_unique_name(word.lower()), "text": word})
        )
    if c.rng.is_chosen(0.4):
        node.children.append(
            c.create_element("Slider", "slider", {"name": c.make_unique_name(c.rng.choose_one(("volume", "gamma")))})
        )
    name = c.make_unique_name(c.rng.choose_one(("nickname", "motto", "search", "code")))
    edited = c.declare_method(f"On{name.title()}Edited", f"{dirty} = true;")
    save = c.declare_method(
        "OnSave",
        f'var text = this.Q<TextField>("{name}").value.Trim();',
        f"if (text.Length < {c.rng.choose_integer(2, 6)}) return;",
        f"{dirty} = false;",
        c.declare_event("save"),
    )
    node.children.append(c.create_element("TextField", "input", {"name": name, "@change": edited}))
    node.children.append(c.create_element("Button", "save", {"v-show": dirty, "text": "Save", "@click": save}))
    return node


def create_actions(c: Component) -> Element:
    dice = c.rng
    node = c.create_box("actions")
    for verb in dice.choose_several(VERBS, 1, 3):
        body = [c.declare_event(verb.lower())]
        if dice.is_chosen(0.4):
            flag = c.choose_flag()
            body = [f"if ({flag}) return;", f"{flag} = true;", *body]
        if dice.is_chosen(0.2):
            c.usings.add("UnityEngine")
            body.insert(0, f'Debug.Log($"{verb} pressed on {{name}}");')
        event = dice.choose_one(("@click",) * 6 + ("@click.stop", "@click.once"))
        button = c.create_element("Button", "action", {"text": verb, event: c.declare_method(f"On{verb}", *body)})
        if dice.is_chosen(0.3):
            button.attrs["v-if"] = dice.choose_one(("", "!")) + c.choose_flag()
        node.children.append(button)
    return node


def create_hover_tip(c: Component) -> Element:
    noun = c.rng.choose_one(NOUNS)
    hover_flag = c.declare_flag(f"{noun}Hovered")
    attrs: dict[str, str | None] = {
        "@mouseenter": c.declare_method(f"Enter{noun}", f"{hover_flag} = true;"),
        "@mouseleave": c.declare_method(f"Exit{noun}", f"{hover_flag} = false;"),
    }
    tip = c.create_element("Label", "tip", {"v-if": hover_flag, "text": c.generate_sentence()})
    return c.create_element("VisualElement", "hint", attrs, c.create_element("Image", "icon"), tip)


def create_key_legend(c: Component) -> Element:
    node = c.create_box("legend")
    for key in c.rng.choose_several(KEYS, 2, 12):
        labels = (c.create_element("Label", "", {"text": text}) for text in (key, c.rng.choose_one(VERBS)))
        node.children.append(c.create_box("key", *labels))
    return node


def create_slot(c: Component) -> Element:
    free = [name for name in SLOTS if name not in c.interface.slots]
    if not free:
        return create_tags(c)
    name = c.rng.choose_one(free)
    c.interface.slots.append(name)
    node = Element("slot", {} if name == "default" else {"name": name})
    if c.rng.is_chosen(0.4):
        node.children.append(c.create_element("Label", "fallback", {"text": c.generate_sentence()}))
    return c.create_box("content" if name == "default" else f"{name}-slot", node)


def create_child_component(c: Component) -> Element:
    if not c.library:
        return create_slot(c)
    dice = c.rng
    child = dice.choose_one(c.library)
    c.has_child_components = True
    node = Element(f"sus:{child.name}")
    for kind, name in dice.choose_several(child.props, 1, 3):
        if kind == "string" and dice.is_chosen(0.6):
            node.attrs[name] = c.generate_title()
        elif kind == "bool":
            node.attrs[f":{name}"] = c.choose_flag()
        else:
            number = dice.choose_integer(0, 99)
            initial = {"string": f'"{c.generate_title()}"', "int": str(number), "float": f"{number}.5f"}[kind]
            node.attrs[f":{name}"] = c.declare_prop(kind, name, initial) + dice.choose_one(("", ".Value"))
    for event in dice.choose_several(child.events, 0, 2):
        node.attrs[f"@{event}"] = c.declare_method(f"Forward{event.title()}", c.declare_event(event))
    for name in dice.choose_several(child.slots, 0, 2):
        node.children.append(c.create_element("Label", "", {f"v-slot:{name}": None, "text": c.generate_sentence()}))
    return node


def create_foldout(c: Component) -> Element:
    noun = c.rng.choose_one(NOUNS)
    is_open = c.declare_flag(f"{noun}Open")
    toggle = c.declare_method(f"Toggle{noun}", f"{is_open} = !{is_open};")
    button = c.create_element("Button", "fold", {"text": f"{noun} details", "@click": toggle})
    content = [c.rng.choose_one(PIECES)(c) for _ in range(c.rng.choose_integer(1, 2))]
    return c.create_box(
        "section",
        button,
        c.create_element("VisualElement", "body", {c.rng.choose_one(("v-if", "v-show")): is_open}, *content),
    )


# Repeats weight the choice.
PIECES: tuple[Callable[[Component], Element], ...] = (
    create_actions,
    create_actions,
    create_actions,
    create_branches,
    create_branches,
    create_child_component,
    create_child_component,
    create_foldout,
    create_form,
    create_hover_tip,
    create_item_list,
    create_item_list,
    create_key_legend,
    create_meter,
    create_slot,
    create_slot,
    create_stats,
    create_stats,
    create_tabs,
    create_tags,
)
