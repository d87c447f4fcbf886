// Reads one compile request a line, as JSON, and answers each with the list of its errors and warnings.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.Json;
using System.Text.RegularExpressions;
using System.Threading;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Diagnostics;
using Microsoft.CodeAnalysis.Text;

var metadata = new Dictionary<string, MetadataReference>();
while (Console.ReadLine() is { } line)
{
    using var request = JsonDocument.Parse(line);
    var problems = Compile(request.RootElement).Where(d => d.Severity >= DiagnosticSeverity.Warning);
    Console.WriteLine($"[{string.Join(',', problems.Select(d => $"\"{JsonEncodedText.Encode(d.ToString())}\""))}]");
}

IEnumerable<Diagnostic> Compile(JsonElement request)
{
    IEnumerable<string> Strings(string key) => request.GetProperty(key).EnumerateArray().Select(item => item.GetString());
    var syntax = new CSharpParseOptions(LanguageVersion.CSharp14, preprocessorSymbols: Strings("Defines"));
    SyntaxTree Parse(string text, string path) => CSharpSyntaxTree.ParseText(text, syntax, path, Encoding.UTF8);

    var output = request.GetProperty("Output").GetString();
    var sources = Strings("Sources").ToLookup(path => path.EndsWith(".razor"));
    Compilation compilation = CSharpCompilation.Create(
        Path.GetFileNameWithoutExtension(output),
        sources[false].Select(path => Parse(File.ReadAllText(path), path)),
        Strings("References").Select(path => metadata.GetValueOrDefault(path) ?? (metadata[path] = MetadataReference.CreateFromFile(path))),
        new CSharpCompilationOptions(
            request.GetProperty("Program").GetBoolean() ? OutputKind.ConsoleApplication : OutputKind.DynamicallyLinkedLibrary,
            allowUnsafe: request.GetProperty("Unsafe").GetBoolean(),
            deterministic: true,
            concurrentBuild: false,
            specificDiagnosticOptions: Strings("Ignore").ToDictionary(code => code, _ => ReportDiagnostic.Suppress)));

    IEnumerable<Diagnostic> razorProblems = [];
    if (request.GetProperty("Razor").GetString() is { } engineRazor)
    {
        var generate = Assembly.LoadFrom(engineRazor).GetType("Sandbox.Razor.RazorProcessor").GetMethod("GenerateFromSource");
        compilation = compilation.AddSyntaxTrees(sources[true].Select(path =>
            Parse((string)generate.Invoke(null, [File.ReadAllText(path), Path.GetFileName(path), "Sandbox", true]), path + ".g.cs")));
    }
    else if (sources[true].Any())
    {
        var type = Assembly.Load("Microsoft.CodeAnalysis.Razor.Compiler").GetType("Microsoft.NET.Sdk.Razor.SourceGenerators.RazorSourceGenerator");
        var generator = ((IIncrementalGenerator)Activator.CreateInstance(type)).AsSourceGenerator();
        CSharpGeneratorDriver.Create([generator], sources[true].Select(path => new RazorFile(path)), syntax, new RazorSettings())
            .RunGeneratorsAndUpdateCompilation(compilation, out compilation, out var found);
        razorProblems = found;
    }

    using var file = File.Create(output);
    return razorProblems.Concat(compilation.Emit(file).Diagnostics);
}

sealed class RazorFile(string path) : AdditionalText
{
    public override string Path => path;

    // The engine's Razor takes a `using` alias as a tag. The SDK's takes the full name instead.
    public override SourceText GetText(CancellationToken token = default)
    {
        var text = File.ReadAllText(path);
        foreach (Match alias in Regex.Matches(text, @"^@using (\w+) = global::(.+)$", RegexOptions.Multiline))
            text = Regex.Replace(text, $@"(?<=</?){alias.Groups[1].Value}\b", alias.Groups[2].Value);
        return SourceText.From(text, Encoding.UTF8);
    }
}

// What MSBuild would tell the SDK's generator.
sealed class RazorSettings : AnalyzerConfigOptionsProvider
{
    public override AnalyzerConfigOptions GlobalOptions { get; } = new Values(new()
    {
        ["build_property.RootNamespace"] = "Sandbox",
        ["build_property.RazorLangVersion"] = "9.0",
    });

    public override AnalyzerConfigOptions GetOptions(SyntaxTree tree) => new Values([]);

    public override AnalyzerConfigOptions GetOptions(AdditionalText file) => new Values(new()
    {
        ["build_metadata.AdditionalFiles.TargetPath"] = Convert.ToBase64String(Encoding.UTF8.GetBytes(file.Path.TrimStart('/'))),
    });

    sealed class Values(Dictionary<string, string> values) : AnalyzerConfigOptions
    {
        public override bool TryGetValue(string key, out string value) => values.TryGetValue(key, out value);
    }
}
