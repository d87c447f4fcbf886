#nullable enable
using System.Collections.Generic;
using System.IO;
using UnityEditor;

namespace Sharq.Core.Editor
{
    /// <summary>
    /// Imports and deletes the assets that Python changed. It never calls Refresh, which would also import the
    /// user's pending script edits and reload the domain.
    /// </summary>
    internal static class AssetUpdates
    {
        public static void ApplyReply(Reply reply)
        {
            var hasDeletions = reply.deletedAssets?.Length > 0 || reply.deletedDirectories?.Length > 0;
            if (reply.imports.Length == 0 && !hasDeletions) return;
            AssetDatabase.StartAssetEditing();
            try
            {
                if (hasDeletions)
                    DeleteAssets(reply.deletedAssets ?? new string[0], reply.deletedDirectories ?? new string[0]);
                foreach (var path in reply.imports) AssetDatabase.ImportAsset(path);
            }
            finally
            {
                AssetDatabase.StopAssetEditing();
            }
        }

        /// <summary>DeleteAsset is specified only for a path that exists, so each gets an empty placeholder.</summary>
        static void DeleteAssets(string[] files, string[] directories)
        {
            var createdDirectories = new List<string>();
            foreach (var path in files)
            {
                var diskPath = GetDiskPath(path);
                // After a change of letter case, the old path names the new file.
                if (File.Exists(diskPath)) continue;
                CreateDirectory(Path.GetDirectoryName(diskPath), createdDirectories);
                File.WriteAllBytes(diskPath, new byte[0]);
                // It returns false for a file that was never imported.
                if (!AssetDatabase.DeleteAsset(path)) File.Delete(diskPath);
            }
            foreach (var path in directories)
            {
                var diskPath = GetDiskPath(path);
                CreateDirectory(diskPath, createdDirectories);
                // DeleteAsset is recursive, and a later build may have written there again.
                if (Directory.GetFileSystemEntries(diskPath).Length == 0) AssetDatabase.DeleteAsset(path);
            }
            createdDirectories.Reverse();
            foreach (var directory in createdDirectories)
            {
                if (Directory.Exists(directory)) Directory.Delete(directory);
            }
        }

        static void CreateDirectory(string directory, List<string> createdDirectories)
        {
            if (Directory.Exists(directory)) return;
            CreateDirectory(Path.GetDirectoryName(directory), createdDirectories);
            Directory.CreateDirectory(directory);
            createdDirectories.Add(directory);
        }

        static string GetDiskPath(string assetPath) => Path.GetFullPath(FileUtil.GetPhysicalPath(assetPath));
    }
}
