using System;
using System.IO;
using System.Text;

/// <summary>
/// The editor's process. Like Unity's, its root domain holds no script. A line of input is a command for the scripting
/// domain, in JSON, or else a directory of assemblies, from which a new domain replaces the current one.
/// </summary>
static class EditorHost
{
    static void Main()
    {
        var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        var output = new StreamWriter(Console.OpenStandardOutput(), new UTF8Encoding(false)) { AutoFlush = true };
        Console.SetOut(Console.Error);
        AppDomain domain = null;
        while (input.ReadLine() is string line)
        {
            if (line.StartsWith("{", StringComparison.Ordinal))
            {
                domain.SetData("line", line);
                domain.DoCallBack(ExecuteCommand);
                output.WriteLine(domain.GetData("line"));
                continue;
            }
            if (domain != null) AppDomain.Unload(domain);
            domain = AppDomain.CreateDomain("Unity Child Domain", null, new AppDomainSetup { ApplicationBase = line });
        }
    }

    static void ExecuteCommand()
    {
        var method = Type.GetType("UnityDouble.EditorDomain, UnityEditor", true).GetMethod("ExecuteCommand");
        AppDomain.CurrentDomain.SetData("line", method.Invoke(null, new[] { AppDomain.CurrentDomain.GetData("line") }));
    }
}
