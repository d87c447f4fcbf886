#nullable enable
using System;
using System.Text;
using UnityEditor;
using UnityEditor.Networking.PlayerConnection;
using UnityEngine;

namespace Sharq.Core.Editor
{
    /// <summary>Forwards hot-reload updates to development players, and to a relay if the user has set one.</summary>
    internal static class RemoteUpdates
    {
        const string EnabledKey = "Sharq.RemoteHotReload.Enabled", UrlKey = "Sharq.RemoteHotReload.SessionMcpUrl";

        [Serializable]
        sealed class RemoteData
        {
            public LiveUpdate[] updates = { };
            public string url = "";
        }

        public static void SendUpdates(LiveUpdate[] updates)
        {
            if (EditorPrefs.GetInt(EnabledKey, 1) == 0) return;
            var (connection, url) = (EditorConnection.instance, EditorPrefs.GetString(UrlKey, ""));
            connection.Initialize();
            if (connection.ConnectedPlayers.Count == 0 && url == "") return;
#if UNITY_6000_6_OR_NEWER
            WarnIfPlayersLackHotReload();
#endif
            var data = LiveRequest.SendData(
                "live.remote", JsonUtility.ToJson(new RemoteData { updates = updates, url = url }));
            foreach (var message in data["messages"].Items)
            {
                var payload = Encoding.UTF8.GetBytes(message.RequiredText);
                foreach (var player in connection.ConnectedPlayers)
                    connection.Send(SusRuntimeHotReload.MessageId, payload, player.playerId);
            }
            EditorApplication.update -= PollRelay;
            if (data["isRelayBusy"].IsTrue) EditorApplication.update += PollRelay;
        }

#if UNITY_6000_6_OR_NEWER
        /// <summary>Hot reload requires DEBUG, which a development build no longer defines by default.</summary>
        static void WarnIfPlayersLackHotReload()
        {
            var target = UnityEditor.Build.NamedBuildTarget.FromBuildTargetGroup(
                BuildPipeline.GetBuildTargetGroup(EditorUserBuildSettings.activeBuildTarget));
            if (PlayerSettings.GetManagedCodeVariant(target) == ManagedCodeVariant.Debug) return;
            ConsoleLog.WarnOnce(
                "managedCodeVariant", "A player applies template edits only if it was built with Player Settings > " +
                "Managed Code Variant set to Debug.");
        }
#endif

        /// <summary>Python never calls back, so the editor must poll for delivery errors.</summary>
        static void PollRelay()
        {
            if (!LiveRequest.SendData("live.relay_status")["isRelayBusy"].IsTrue)
                EditorApplication.update -= PollRelay;
        }
    }
}
