using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;
using Sandbox;

/// <summary>Loads each build of one assembly from memory into a collectible context of its own, as the engine does.</summary>
sealed class Hotloader
{
    public const BindingFlags AnyDeclared =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    readonly List<WeakReference> replacedContexts = [];
    AssemblyLoadContext context;

    public Assembly Assembly { get; private set; }

    public void Load(string path)
    {
        var (old, oldContext) = (Assembly, context);
        context = new AssemblyLoadContext(Path.GetFileName(path), isCollectible: true);
        Assembly = context.LoadFromStream(new MemoryStream(File.ReadAllBytes(path)));
        foreach (var type in Assembly.GetTypes().Where(HasOwnStatics))
        {
            RuntimeHelpers.RunClassConstructor(type.TypeHandle);
            if (old?.GetType(type.FullName) is { } oldType) CopyStaticFields(oldType, type);
        }
        if (oldContext is null) return;
        oldContext.Unload();
        replacedContexts.Add(new WeakReference(oldContext, trackResurrection: true));
    }

    static bool HasOwnStatics(Type type) => !type.ContainsGenericParameters && !type.FullName.Contains('<');

    static void CopyStaticFields(Type from, Type to)
    {
        foreach (var field in to.GetFields(AnyDeclared).Where(field => field is { IsStatic: true, IsLiteral: false, IsInitOnly: false }))
        {
            if (field.IsDefined(typeof(SkipHotloadAttribute))) continue;
            var value = from.GetField(field.Name, AnyDeclared)?.GetValue(null);
            if (value?.GetType().Assembly == from.Assembly)
                throw new NotSupportedException($"The engine would rebuild {field} as its new type. This host cannot.");
            field.SetValue(null, value);
        }
    }

    /// <summary>Returns the indices of the replaced builds that are still in memory.</summary>
    public int[] FindLeakedBuilds()
    {
        for (var i = 0; i < 10 && replacedContexts.Any(reference => reference.IsAlive); i++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        return [.. Enumerable.Range(0, replacedContexts.Count).Where(i => replacedContexts[i].IsAlive)];
    }
}
