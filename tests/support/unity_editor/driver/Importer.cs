using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using UnityEditor;
using UnityEngine;
using UnityEngine.UIElements;
using Object = UnityEngine.Object;

namespace UnityDouble
{
    /// <summary>The asset database: it contains a file only after the file is imported or found by a scan.</summary>
    internal static class Importer
    {
        const int MaxPasses = 20;

        static readonly Dictionary<string, string> VersionsByPath = new Dictionary<string, string>();
        static readonly Dictionary<string, Object> LoadedAssets = new Dictionary<string, Object>();
        static Dictionary<string, string> resources;
        static List<MethodInfo> hooks;
        static int editingDepth;

        public static readonly List<string> ImportHistory = new List<string>();

        public static bool IsBusy { get; private set; }
        public static IEnumerable<string> Paths => VersionsByPath.Keys;

        static Native State => Native.GetStateOnMainThread();

        public static void LoadState()
        {
            var parts = State.assets.Split('\n');
            for (var i = 0; i + 1 < parts.Length; i += 2) VersionsByPath[parts[i]] = parts[i + 1];
            hooks = ScriptAssemblies.Types.FindAll(type => type.IsSubclassOf(typeof(AssetPostprocessor))).ConvertAll(FindHook).FindAll(hook => hook != null);
            Assets.Loader = (path, type) =>
            {
                resources ??= Paths.Where(asset => asset.Contains("/Resources/"))
                    .GroupBy(asset => Path.ChangeExtension(asset.Substring(asset.LastIndexOf("/Resources/") + 11), null).ToLowerInvariant())
                    .ToDictionary(group => group.Key, group => group.First());
                return resources.TryGetValue(path.ToLowerInvariant(), out var found) && type.IsInstanceOfType(LoadAsset(found)) ? LoadAsset(found) : null;
            };
        }

        public static bool IsImported(string path) => VersionsByPath.ContainsKey(path);
        public static string GetGuid(string path) => Convert.ToBase64String(Encoding.UTF8.GetBytes(path));
        public static string GetAssetPath(Object asset) => LoadedAssets.FirstOrDefault(pair => pair.Value == asset).Key ?? "";
        public static void StartEditing() => editingDepth++;

        public static void SaveState()
        {
            var text = new StringBuilder();
            foreach (var pair in VersionsByPath) text.Append(pair.Key).Append('\n').Append(pair.Value).Append('\n');
            State.assets = text.ToString();
        }

        public static void StopEditing()
        {
            editingDepth--;
            RunPostprocessors();
        }

        public static string GetDiskPath(string path)
        {
            foreach (var package in State.packages)
                if ((path + "/").StartsWith($"Packages/{package.name}/", StringComparison.Ordinal))
                    return package.path + path.Substring("Packages/".Length + package.name.Length);
            return Path.Combine(State.project, path);
        }

        public static Object LoadAsset(string path)
        {
            if (!IsImported(path)) return null;
            if (LoadedAssets.TryGetValue(path, out var asset)) return asset;
            var name = Path.GetFileNameWithoutExtension(path);
            return LoadedAssets[path] = path.EndsWith(".uss") ? Assets.Sheet(name, File.ReadAllText(GetDiskPath(path))) : (Object)new DefaultAsset { name = name };
        }

        public static void ScanAssets()
        {
            var found = new HashSet<string>();
            foreach (var root in State.packages.Select(package => "Packages/" + package.name).Prepend("Assets")) CollectPaths(root, found);
            foreach (var path in found.Union(Paths).ToArray()) ImportPath(path);
        }

        /// <summary>Imports one path, and its parent directories, if it is new, changed or deleted.</summary>
        public static void ImportPath(string path, bool force = false)
        {
            var file = new FileInfo(GetDiskPath(path));
            var version = file.Exists ? file.LastWriteTimeUtc.Ticks + " " + file.Length : Directory.Exists(file.FullName) ? "directory" : null;
            VersionsByPath.TryGetValue(path, out var importedVersion);
            if (version == importedVersion && !(force && version != null)) return;
            State.scriptsChanged |= path.EndsWith(".cs", StringComparison.Ordinal) || path.EndsWith(".asmdef", StringComparison.Ordinal);
            if (importedVersion == null || version == null) resources = null;
            (version == null ? State.deleted : State.imported).Add(path);
            var ownsMeta = path.StartsWith("Assets/", StringComparison.Ordinal);
            if (version == null)
            {
                VersionsByPath.Remove(path);
                if (LoadedAssets.Remove(path, out var deletedAsset)) Object.DestroyImmediate(deletedAsset);
                if (ownsMeta && File.Exists(file.FullName + ".meta")) File.Delete(file.FullName + ".meta");
                return;
            }
            VersionsByPath[path] = version;
            ImportHistory.Add(path);
            if (LoadedAssets.TryGetValue(path, out var asset) && asset is StyleSheet sheet) Assets.SetText(sheet, File.ReadAllText(file.FullName));
            if (importedVersion != null || !ownsMeta) return;
            if (!File.Exists(file.FullName + ".meta")) File.WriteAllText(file.FullName + ".meta", $"fileFormatVersion: 2\nguid: {System.Guid.NewGuid():N}\n");
            ImportPath(Path.GetDirectoryName(path));
        }

        /// <summary>Runs the hooks. Their imports are queued for another pass, so they receive their own output.</summary>
        public static void RunPostprocessors(bool didDomainReload = false)
        {
            if (IsBusy || editingDepth > 0) return;
            IsBusy = true;
            for (var pass = 0; didDomainReload || State.imported.Count + State.deleted.Count > 0; pass++, didDomainReload = false)
            {
                if (pass == MaxPasses) throw new InvalidOperationException("An infinite import loop has been detected.");
                var arguments = new object[] { State.imported.ToArray(), State.deleted.ToArray(), new string[0], new string[0], didDomainReload };
                var anyChanged = State.imported.Count + State.deleted.Count > 0;
                State.imported.Clear();
                State.deleted.Clear();
                foreach (var hook in hooks)
                {
                    if (hook.GetParameters().Length == 5) Native.InvokeProjectCode(hook, null, arguments);
                    else if (anyChanged) Native.InvokeProjectCode(hook, null, arguments.Take(4).ToArray());
                }
            }
            IsBusy = false;
        }

        /// <summary>Of a class with both overloads, Unity runs only the shorter.</summary>
        static MethodInfo FindHook(Type type)
        {
            var overloads = Array.FindAll(type.GetMethods(ScriptAssemblies.AnyStatic), method => method.Name == "OnPostprocessAllAssets");
            return Array.Find(overloads, method => method.GetParameters().Length == 4) ?? Array.Find(overloads, _ => true);
        }

        static void CollectPaths(string directory, HashSet<string> found)
        {
            found.Add(directory);
            foreach (var entry in Directory.GetFileSystemEntries(GetDiskPath(directory)))
            {
                var name = Path.GetFileName(entry);
                if (name[0] == '.' || name[name.Length - 1] == '~' || name.EndsWith(".meta", StringComparison.Ordinal)) continue;
                if (Directory.Exists(entry)) CollectPaths($"{directory}/{name}", found);
                else found.Add($"{directory}/{name}");
            }
        }
    }
}
