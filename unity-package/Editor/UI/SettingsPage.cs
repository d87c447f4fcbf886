#nullable enable
using System;
using UiBridge.Embedding;
using UnityEditor;
using UnityEngine;
using UnityEngine.UIElements;

// JsonUtility assigns the fields.
#pragma warning disable CS0649

namespace Sharq.Core.Editor
{
    /// <summary>
    /// Project Settings > Sharq: the status of Python, this machine's preferences, and the project's configuration.
    /// </summary>
    internal static class SettingsPage
    {
        public const string Path = "Project/Sharq";

        [Serializable]
        sealed class SettingsReply
        {
            public string[] lines = { };
        }

        [SettingsProvider]
        static SettingsProvider CreateProvider() =>
            new SettingsProvider(Path, SettingsScope.Project, new[] { "uibridge", "Python", "sharq" })
            {
                activateHandler = (_, root) => BuildPage(root),
            };

        static void BuildPage(VisualElement root)
        {
            root.style.paddingLeft = root.style.paddingRight = 10;
            root.Add(CreateHeading("This machine"));
            var statusBox = new HelpBox(GetStatusText(), HelpBoxMessageType.Info);
            statusBox.schedule.Execute(() => statusBox.text = GetStatusText()).Every(500);
            root.Add(statusBox);

            var pythonField = new TextField("Python") { name = "python", value = Preferences.Python, isDelayed = true };
            pythonField.tooltip = "The path of a Python 3.14 or later. Leave it empty to search for one.";
            pythonField.RegisterValueChangedCallback(_ =>
            {
                Preferences.Python = pythonField.value;
                Shim.RetryIfFailed();
            });
            root.Add(pythonField);

            var childProcessToggle = new Toggle("Run Python in a child process")
                { name = "child", value = Preferences.ChildProcess };
            childProcessToggle.RegisterValueChangedCallback(
                _ => Preferences.ChildProcess = childProcessToggle.value);
            root.Add(childProcessToggle);
            root.Add(new Label("Once Python runs, changes to these apply after a restart of the editor."));
            root.Add(new Button(Menus.RunSelfCheck) { text = "Self-Check" });

            root.Add(CreateHeading("This project"));
            foreach (var line in SendRequest<SettingsReply>("install.settings")?.lines ?? new string[0])
                root.Add(new Label(line) { enableRichText = false });
            root.Add(new Button(OpenConfiguration) { text = "Edit Configuration" });
            root.Add(new Button(Menus.RegenerateAll) { text = "Regenerate All" });
        }

        static string GetStatusText() =>
            Shim.Host?.Failure
            ?? (!Shim.IsReady ? Shim.Host?.Progress ?? "Python is starting."
                : Shim.Host?.Route == Route.Embedded ? "Python runs inside the editor."
                : "Python runs in a child process.");

        static void OpenConfiguration()
        {
            var path = SendRequest<PathReply>("install.config")?.path;
            if (!string.IsNullOrEmpty(path))
                AssetDatabase.OpenAsset(AssetDatabase.LoadAssetAtPath<UnityEngine.Object>(path));
        }

        static TReply? SendRequest<TReply>(string op) where TReply : class
        {
            var reply = Shim.SendRequest(new Request(op));
            return reply == null ? null : JsonUtility.FromJson<TReply>(reply.Json);
        }

        static Label CreateHeading(string text)
        {
            var heading = new Label(text);
            heading.style.unityFontStyleAndWeight = FontStyle.Bold;
            heading.style.marginTop = 10;
            return heading;
        }
    }
}
