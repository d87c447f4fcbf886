"""Generates C# that builds the same tree as Unity's `VisualTreeAsset.Instantiate`, independently of the converter."""

import json
import re
import xml.etree.ElementTree as xml
import zlib
from pathlib import Path

ELEMENT_DATA = json.loads((Path(__file__).parents[2] / "bridge/sharq/data/uitk-elements.json").read_text("utf-8"))

CSHARP_SUPPORT = """
public static class Cloning
{
    public static VisualElement WithProperty(this VisualElement element, string path, string text)
    {
        object owner = element;
        var names = path.Split('.');
        if (names.Length > 1) owner = FindProperty(owner, names[0]).GetValue(owner);
        var member = FindProperty(owner, names.Last());
        member.SetValue(owner, ParseValue(member.PropertyType, text));
        return element;
    }

    public static VisualElement WithClass(this VisualElement element, string name)
    {
        element.AddToClassList(name);
        return element;
    }

    public static VisualElement WithChildren(this VisualElement element, params VisualElement[] children)
    {
        var content = element.Query(className: "content-container").ToList().LastOrDefault() ?? element;
        content.RemoveFromClassList("content-container");
        foreach (var child in children) content.Add(child);
        return element;
    }

    static System.Reflection.PropertyInfo FindProperty(object owner, string name) =>
        new[] { owner.GetType() }.Concat(owner.GetType().GetInterfaces())
            .SelectMany(type => type.GetProperties()).First(member => member.Name == name);

    static object ParseValue(Type type, string text) =>
        type.IsEnum ? Enum.Parse(type, text)
        : type.IsAssignableFrom(typeof(List<string>)) ? text.Split(',').ToList()
        : Convert.ChangeType(text, type, System.Globalization.CultureInfo.InvariantCulture);
}
"""


def get_style_class(declarations):
    """Return a class name that represents an inline style, because the engine double has no cascade."""
    return f"style-{zlib.crc32(''.join(declarations.split()).encode())}"


def generate_instantiation(path: Path, project: Path, overrides=(), instances=()):
    """`overrides` holds (depth, names, attributes), with the outermost last, because it takes precedence."""
    root = xml.parse(path).getroot()
    sources = {each.get("name"): each.get("src") for each in root if each.tag.endswith("Template")}

    def generate_children(parent):
        excluded_tags = ("Template", "Style", "AttributeOverrides")
        return ", ".join(
            generate_element(child) for child in parent if child.tag.rpartition("}")[2] not in excluded_tags
        )

    def generate_element(element):
        tag = element.tag.rpartition("}")[2]
        attributes = dict(element.attrib)
        names = [*instances, element.get("name")]
        for depth, target_names, values in overrides:
            if target_names in (names[-1:], names[depth:]):
                attributes |= values
        code = f"new {tag}()"
        if tag == "Instance":
            source = re.sub(r"^project://database|\?.*", "", sources[attributes.pop("template")])
            override_attributes = [dict(each.attrib) for each in element.findall("AttributeOverrides")]
            instance_overrides = [(len(names), each.pop("element-name").split(), each) for each in override_attributes]
            target = project / source[1:] if source[0] == "/" else path.parent / source
            code = generate_instantiation(target, project, [*instance_overrides, *overrides], names)
        code = f"{code}.WithChildren({generate_children(element)})" if generate_children(element) else code
        return code + generate_setters(tag, attributes)

    code = f"new TemplateContainer().WithChildren({generate_children(root)})"
    return code + generate_setters("UXML", {"class": root.get("class", "")})


def generate_setters(tag, attributes):
    classes = attributes.pop("class", "").split()
    if style := attributes.pop("style", ""):
        classes.append(get_style_class(style))
    if attributes.pop("content-container", ""):
        classes.append("content-container")
    known_attributes = ELEMENT_DATA["elements"]["VisualElement"]["attributes"] | ELEMENT_DATA["elements"].get(
        tag, {}
    ).get("attributes", {})
    code = "".join(f'.WithClass("{name}")' for name in classes)
    for name in sorted(attributes, key=lambda name: name in ("value", "index")):
        member = known_attributes[name]["property"] if name in known_attributes else name
        code += f".WithProperty({json.dumps(member)}, {json.dumps(attributes[name])})"
    return code
