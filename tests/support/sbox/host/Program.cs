// Simulates the s&box editor. It reads one command per line, as a JSON array of strings, and prints each reply.
using System;
using System.Linq;
using System.Reflection;
using System.Text.Json.Nodes;

var editor = new EditorHost(args[0]);
while (Console.ReadLine() is { } line)
{
    var arguments = JsonNode.Parse(line).AsArray().Select(word => (object)(string)word).ToArray();
    var reply = new JsonObject();
    try
    {
        reply["result"] = typeof(EditorHost).GetMethod((string)arguments[0]).Invoke(editor, arguments[1..]) as JsonNode;
    }
    catch (TargetInvocationException error)
    {
        reply["error"] = error.GetBaseException().ToString();
    }
    Console.WriteLine(reply.ToJsonString());
}
editor.RaiseEvent("app.exit");
