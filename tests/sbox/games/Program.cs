// Runs each scenario that the arguments name, and prints the failures as JSON.
using System;
using System.Linq;
using System.Reflection;
using System.Text.Json;

Console.WriteLine(JsonSerializer.Serialize(args.ToDictionary(name => name, RunScenario)));

static string RunScenario(string name)
{
    Player.NewScene();
    try
    {
        Type.GetType(name[..name.LastIndexOf('.')]).GetMethod(name.Split('.')[^1]).Invoke(null, null);
        return null;
    }
    catch (TargetInvocationException error)
    {
        return error.GetBaseException().ToString();
    }
}
