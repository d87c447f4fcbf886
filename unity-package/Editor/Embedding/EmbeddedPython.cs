#nullable enable
using System;
using System.Reflection;

namespace UiBridge.Embedding
{
    /// <summary>
    /// The route through pythonnet. It runs in a context that reloads do not affect, and is never shut down,
    /// because its shutdown forces dozens of full collections of the editor's heap.
    /// </summary>
    internal static class EmbeddedPython
    {
        const BindingFlags AnyStatic = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

        public static Func<string, string> StartInterpreter(Installation installation, string cacheDirectory)
        {
            if (!installation.HasLibrary)
                throw new PythonException("The Python in " + installation.Home + " has no shared library.");
            var storedValue = PersistentState.IsMono
                ? ResidentDomain.CreateResidentDomain(installation, cacheDirectory)
                : (object)LoadInterpreter(installation);
            PersistentState.SetValue(PersistentState.EmbeddedKey, storedValue);
            return TryConnect()!;
        }

        /// <summary>Returns the request handler of the embedded interpreter, or null if there is none.</summary>
        public static Func<string, string>? TryConnect()
        {
            var storedValue = PersistentState.GetValue(PersistentState.EmbeddedKey);
            return storedValue is string address
                ? ResidentDomain.CreateHandler(address)
                : (Func<string, string>?)storedValue;
        }

        /// <summary>
        /// Starts CPython and pythonnet in this AppDomain. s&amp;box cannot reference a DLL, hence the reflection.
        /// </summary>
        public static Func<string, string> LoadInterpreter(Installation installation)
        {
            var pythonnet = Assembly.LoadFrom(installation.Pythonnet);
            var engine = pythonnet.GetType("Python.Runtime.PythonEngine", true)!;
            new CPython(installation.Library).InitializeInterpreter(installation);
            pythonnet.GetType("Python.Runtime.Runtime", true)!.GetProperty("PythonDLL")!
                .SetValue(null, installation.Library);
            engine.GetMethod("Initialize", new[] { typeof(bool), typeof(bool) })!
                .Invoke(null, new object[] { false, false });
            try
            {
                AppDomain.CurrentDomain.ProcessExit -= CreateEventHandler(engine, "OnProcessExit");
                AppDomain.CurrentDomain.DomainUnload -= CreateEventHandler(engine, "OnDomainUnload");
                var publish = "from bridge.embedded import publish; publish()";
                engine.GetMethod("Exec", BindingFlags.Static | BindingFlags.Public)!
                    .Invoke(null, new object?[] { publish, null, null });
                ClearAssemblyCache(pythonnet.GetType("Python.Runtime.AssemblyManager", true)!);
            }
            finally
            {
                engine.GetMethod("BeginAllowThreads")!.Invoke(null, null);
            }
            return (Func<string, string>)AppDomain.CurrentDomain.GetData("uibridge.handle")!;
        }

        /// <summary>
        /// pythonnet would otherwise reference every assembly of the editor, which prevents their unloading.
        /// </summary>
        static void ClearAssemblyCache(Type manager)
        {
            manager.GetMethod("Shutdown", AnyStatic)!.Invoke(null, null);
            foreach (var name in new[] { "assemblies", "namespaces" })
            {
                var cache = manager.GetField(name, AnyStatic)!.GetValue(null)!;
                cache.GetType().GetMethod("Clear")!.Invoke(cache, null);
            }
        }

        static EventHandler CreateEventHandler(Type type, string name) =>
            (EventHandler)Delegate.CreateDelegate(typeof(EventHandler), type.GetMethod(name, AnyStatic)!);
    }
}
