#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json.Nodes;

namespace UiBridge.Sbox;

/// <summary>Reads the required fields of a reply.</summary>
internal static class JsonFields
{
    public static JsonNode GetRequired(this JsonNode node, string name) =>
        node[name] ?? throw new FormatException($"The reply has no field '{name}'.");

    public static string GetText(this JsonNode node, string name) => node.GetRequired(name).GetValue<string>();

    public static IEnumerable<JsonNode> GetItems(this JsonNode node, string name) =>
        node.GetRequired(name).AsArray().OfType<JsonNode>();
}
