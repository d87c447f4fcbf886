"""SuiReference: the view of another document, once or for each item of a list."""

from bridge.sui.analysis.csharp import SUPPORT
from bridge.sui.analysis.plan import Plan
from bridge.sui.analysis.references import Embedding
from bridge.sui.emit.tags import Tag
from bridge.sui.emit.widget import Widget
from bridge.sui.parse.tree import Node


def _build_markup(tag: Tag, node: Node, plan: Plan) -> None:
    embedding = plan.embeddings.get(node)
    if embedding is None:
        return
    tag.name, tag.reference_node = _get_tag_name(embedding, plan), node
    child = plan.code.allocate_private_name("Child")
    if plan.interface.preview:
        # A preview has no wrappers, so it renders one view and assigns its variables directly.
        plan.code.add_members(f"private {embedding.view_class} {child};")
        tag.reference = child
        values = embedding.literals | {name: link.code for name, link in embedding.links.items()}
        tag.statements += [f"if ({child} is not null) {child}.{name} = {code};" for name, code in values.items()]
        return
    views = plan.code.allocate_private_name("Views")
    plan.code.add_members(f"private readonly {SUPPORT}.SuiViews<{embedding.view_class}> {views} = new();")
    plan.code.add_hash_statement(embedding.format_hash_statement())
    # The key keeps each view and its input state with its wrapper when the list changes.
    tag.key, tag.reference = child, f"{views}[{child}]"
    setup = tag.preceding_statements
    if embedding.repeats:
        tag.block = f"foreach (var {child} in this.{embedding.name} ?? new())"
        setup.append(f"if ({child} is not {{ IsShown: true }}) continue;")
        for name, code in embedding.literals.items():
            setup.append(f'if (!{child}.SuiIsAssigned("{name}")) {child}.{name} = {code};')
    else:
        tag.block = f"if (this.{embedding.name} is {{ IsShown: true }} {child})"
    for name, link in embedding.links.items():
        # An assignment discards the player's edit in the child, so a render assigns only a different value.
        setup.append(f"if (!object.Equals({child}.{name}, {link.code})) {child}.{name} = {link.code};")
        assignment = embedding.format_child_loop(f"if (child is not null) child.{name} = {link.code};")
        plan.code.run_on_assignment(link.variable.name, assignment)
    # SuiAttach is false for a child that the UI Designer generated, whose view expects these from its parent.
    names = [*(name for _, name, _ in embedding.child.variables), *embedding.child.reference_names]
    copies = "".join([f" {tag.reference}.{name} = {child}.{name};" for name in names])
    tag.statements.append(f"if (!{child}.SuiAttach({tag.reference})) {{{copies} }}")


def _get_tag_name(embedding: Embedding, plan: Plan) -> str:
    """Razor treats a tag as a class only if it is capitalized, and `Game.UI.X` would resolve to `Sandbox.Game`."""
    name, aliases = embedding.child.view_name, plan.code.aliases
    if embedding.child.namespace == plan.interface.namespace and name[0].isascii() and name[0].isupper():
        return name
    return aliases.setdefault(embedding.view_class, f"SuiView{len(aliases) + 1}_{name}")


WIDGET = Widget("SuiReference", _build_markup)
