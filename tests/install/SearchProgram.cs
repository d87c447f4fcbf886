using System;
using System.Runtime.InteropServices;
using UiBridge.Embedding;

/// <summary>Prints the Pythons, then the uvs, that an editor would find on the system named by the argument.</summary>
static class SearchProgram
{
    static void Main(string[] arguments)
    {
        var search = new ProgramSearch(OSPlatform.Create(arguments[0]), Environment.GetEnvironmentVariable);
        foreach (var program in search.FindPythons()) Console.WriteLine(program);
        foreach (var program in search.FindPrograms("uv")) Console.WriteLine(program);
    }
}
