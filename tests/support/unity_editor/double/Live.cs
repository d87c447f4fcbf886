using System;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Sockets;
using UnityEngine.UIElements;

namespace UnityEditor.Networking.PlayerConnection
{
    public class ConnectedPlayer
    {
        internal TextWriter Writer;

        public ConnectedPlayer(int playerId, string name) => (this.playerId, this.name) = (playerId, name);

        public int playerId { get; }
        public string name { get; }
    }

    /// <summary>Each message is a line, its id and its bytes in Base64, to a player that listens on this machine.</summary>
    public class EditorConnection
    {
        bool isInitialized;

        public static EditorConnection instance { get; } = new EditorConnection();

        public List<ConnectedPlayer> ConnectedPlayers { get; } = new List<ConnectedPlayer>();

        public void Initialize() => isInitialized = true;

        public void Send(Guid messageId, byte[] data) => Send(messageId, data, 0);

        public void Send(Guid messageId, byte[] data, int playerId)
        {
            if (messageId == Guid.Empty) throw new ArgumentException("A message id cannot be Guid.Empty.", nameof(messageId));
            if (!isInitialized) return;
            foreach (var player in ConnectedPlayers.FindAll(player => playerId == 0 || player.playerId == playerId))
                player.Writer.WriteLine($"{messageId} {Convert.ToBase64String(data)}");
        }

        static void AttachPlayer(int port)
        {
            var client = new TcpClient();
            client.Connect(IPAddress.Loopback, port);
            var writer = new StreamWriter(client.GetStream()) { AutoFlush = true };
            instance.ConnectedPlayers.Add(new ConnectedPlayer(instance.ConnectedPlayers.Count + 1, "Player") { Writer = writer });
        }
    }
}

namespace UnityEditor.UIElements.StyleSheets
{
    internal class StyleSheetImporterImpl
    {
        public StyleSheetImporterImpl() { }

        /// <summary>Unity cannot resolve an @import on this route, and logs nothing about it.</summary>
        public void Import(StyleSheet asset, string contents)
        {
            UnityDouble.Assets.SetText(asset, contents);
            asset.importedWithErrors = contents.Contains("@import");
        }
    }
}

#if UNITY_6000_6_OR_NEWER
namespace UnityEditor
{
    public enum BuildTarget { StandaloneLinux64 = 24 }

    public enum BuildTargetGroup { Standalone = 1 }

    public enum ManagedCodeVariant { Debug, Checked, Instrumented, Release }

    public partial class EditorUserBuildSettings
    {
        public static BuildTarget activeBuildTarget => BuildTarget.StandaloneLinux64;
    }

    public partial class BuildPipeline
    {
        public static BuildTargetGroup GetBuildTargetGroup(BuildTarget platform) => BuildTargetGroup.Standalone;
    }

    public sealed partial class PlayerSettings
    {
        static ManagedCodeVariant variant = ManagedCodeVariant.Release;

        public static ManagedCodeVariant GetManagedCodeVariant(Build.NamedBuildTarget buildTarget) => variant;

        static void SelectVariant(ManagedCodeVariant value) => variant = value;
    }
}

namespace UnityEditor.Build
{
    public readonly struct NamedBuildTarget
    {
        public static NamedBuildTarget FromBuildTargetGroup(BuildTargetGroup buildTargetGroup) => default;
    }
}
#endif
