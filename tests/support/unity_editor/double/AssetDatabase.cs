using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityDouble;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    [Flags]
    public enum ImportAssetOptions { Default = 0, ForceUpdate = 1, ForceSynchronousImport = 8, ImportRecursive = 256 }

    public partial class AssetPostprocessor { }

    public partial class DefaultAsset : Object
    {
        internal DefaultAsset() { }
    }

    public sealed partial class AssetDatabase
    {
        public static void ImportAsset(string path) => ImportAsset(path, ImportAssetOptions.Default);
        public static void Refresh() => Refresh(ImportAssetOptions.Default);
        public static void StartAssetEditing() => Importer.StartEditing();
        public static void StopAssetEditing() => Importer.StopEditing();
        public static bool IsAssetImportWorkerProcess() => Native.State.isWorker;
        public static bool IsValidFolder(string path) => Importer.IsImported(path) && Directory.Exists(Importer.GetDiskPath(path));
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => Importer.LoadAsset(assetPath) as T;
        public static string GetAssetPath(Object assetObject) => Importer.GetAssetPath(assetObject);
        public static string GUIDToAssetPath(string guid) => Importer.Paths.FirstOrDefault(path => Importer.GetGuid(path) == guid) ?? "";

        public static void ImportAsset(string path, ImportAssetOptions options)
        {
            Importer.ImportPath(path, options.HasFlag(ImportAssetOptions.ForceUpdate));
            Importer.RunPostprocessors();
        }

        public static void Refresh(ImportAssetOptions options)
        {
            Importer.ScanAssets();
            Importer.RunPostprocessors();
        }

        /// <summary>Fails for a path that is not imported. What Unity does if the file is missing is unknown, so that fails too.</summary>
        public static bool DeleteAsset(string path)
        {
            var diskPath = Importer.GetDiskPath(path);
            if (!Importer.IsImported(path) || !(File.Exists(diskPath) || Directory.Exists(diskPath))) return false;
            if (File.Exists(diskPath)) File.Delete(diskPath);
            else Directory.Delete(diskPath, true);
            File.Delete(diskPath + ".meta");
            foreach (var each in Importer.Paths.Where(each => (each + "/").StartsWith(path + "/", StringComparison.Ordinal)).ToArray())
                Importer.ImportPath(each);
            Importer.RunPostprocessors();
            return true;
        }

        /// <summary>Acts as a Perforce checkout if the project has version control, and otherwise changes nothing.</summary>
        public static bool MakeEditable(string[] paths, string prompt = null, List<string> outNotEditablePaths = null)
        {
            var settings = Importer.GetDiskPath("ProjectSettings/VersionControlSettings.asset");
            if (!File.Exists(settings) || !File.ReadAllText(settings).Contains("m_Mode: Perforce")) return true;
            foreach (var path in paths)
            {
                new FileInfo(Importer.GetDiskPath(path)).IsReadOnly = false;
                Native.RecordEvent("checked out " + path);
            }
            return true;
        }

        public static bool OpenAsset(Object target)
        {
            if (target != null) Native.RecordEvent("opened " + Importer.GetAssetPath(target));
            return target != null;
        }
    }

    public partial class FileUtil
    {
        public static string GetPhysicalPath(string path) =>
            path.StartsWith("Packages/", StringComparison.Ordinal) ? Importer.GetDiskPath(path) : path;
    }

    public sealed partial class Selection
    {
        internal static string[] Paths = { };

        public static string[] assetGUIDs => Paths.Select(Importer.GetGuid).ToArray();
    }

    public partial class ProjectWindowUtil
    {
        /// <summary>As if the user accepted the name that is offered.</summary>
        public static void CreateScriptAssetFromTemplateFile(string templatePath, string defaultNewFileName)
        {
            var directory = Path.GetDirectoryName(defaultNewFileName);
            if (!AssetDatabase.IsValidFolder(directory))
            {
                Debug.LogError($"Invalid generated unique path (input path '{defaultNewFileName}')");
                return;
            }
            var path = defaultNewFileName;
            for (var number = 1; Importer.IsImported(path); number++)
                path = $"{directory}/{Path.GetFileNameWithoutExtension(defaultNewFileName)} {number}{Path.GetExtension(path)}";
            File.WriteAllText(Importer.GetDiskPath(path), File.ReadAllText(templatePath));
            AssetDatabase.ImportAsset(path);
        }
    }
}
