#nullable enable
using System;
using UnityEditor;
using UnityEngine;
using UnityEngine.UIElements;

// JsonUtility assigns the fields.
#pragma warning disable CS0649

namespace Sharq.Core.Editor
{
    /// <summary>Lists each sharq.gen.json, with a button that generates it.</summary>
    internal sealed class PackageWindow : EditorWindow
    {
        [Serializable]
        sealed class PackagesReply
        {
            public PackageSummary[] packages = { };
        }

        [Serializable]
        sealed class PackageSummary
        {
            public string id = "", displayName = "";
            public int componentCount;
        }

        void OnEnable() => Shim.Ready += CreateGUI;

        void OnDisable() => Shim.Ready -= CreateGUI;

        void CreateGUI()
        {
            rootVisualElement.Clear();
            var list = new ScrollView();
            rootVisualElement.Add(list);
            rootVisualElement.Add(new Button(CreateGUI) { text = "Refresh List" });
            var reply = Shim.SendRequest(new Request("packages"));
            if (reply == null)
            {
                list.Add(new HelpBox(Shim.Host?.Failure ?? "Python is starting.", HelpBoxMessageType.Info));
                return;
            }
            foreach (var package in JsonUtility.FromJson<PackagesReply>(reply.Json).packages)
                list.Add(CreateRow(package));
            if (list.childCount == 0)
                list.Add(new HelpBox("No embedded or local package has a sharq.gen.json.", HelpBoxMessageType.Info));
        }

        static VisualElement CreateRow(PackageSummary package)
        {
            var row = new VisualElement();
            row.style.flexDirection = FlexDirection.Row;
            row.style.justifyContent = Justify.SpaceBetween;
            row.style.alignItems = Align.Center;
            var caption = $"{package.displayName} (components: {package.componentCount})";
            row.Add(new Label(caption) { enableRichText = false });
            row.Add(new Button(() => Menus.GenerateOutputs(new RegenerateRequest(package.id)))
                { name = package.id, text = "Generate" });
            return row;
        }
    }
}
