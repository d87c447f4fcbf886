using System;
using System.IO;
using System.Text;
using UiBridge.Embedding;

/// <summary>
/// Starts Python as an editor does, from the sources directory and the cache directory in the arguments. It prints
/// the route or the failure, then handles each line of its input with a new host, as after a hotload.
/// </summary>
static class EmbeddingProgram
{
    static int Main(string[] arguments)
    {
        var utf8 = new UTF8Encoding(false);
        var input = new StreamReader(Console.OpenStandardInput(), utf8);
        var output = new StreamWriter(Console.OpenStandardOutput(), utf8) { AutoFlush = true };
        var options = new PythonOptions { SourcesDirectory = arguments[0], CacheDirectory = arguments[1] };
        var host = new PythonHost(options);
        if (!host.WaitForStart())
        {
            output.WriteLine(host.Failure);
            return 1;
        }
        output.WriteLine(host.Route + (host.TryTakeWarning(out var warning) ? ": " + warning : ""));
        while (input.ReadLine() is string request)
        {
            host = new PythonHost(options);
            output.WriteLine(host.SendRequest(request));
        }
        output.WriteLine(host.StartCount);
        host.StopPython();
        return 0;
    }
}
