using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.UIElements;

namespace UnityDouble
{
    /// <summary>
    /// Components on UIDocuments, mounted as a game's OnEnable would, and mounted again after a reload.
    /// A view is named by its document, or by the class of an open editor window.
    /// </summary>
    internal static class Scene
    {
        static readonly Dictionary<string, VisualElement> Views = new Dictionary<string, VisualElement>();

        public static void RestoreComponents()
        {
            foreach (var entry in Native.State.mounted.ConvertAll(line => line.Split('\t')))
                if (ScriptAssemblies.FindType(entry[1]) != null) CreateView(entry[0], entry[1]);
        }

        static void MountComponent(string document, string component)
        {
            CreateView(document, component);
            Native.State.mounted.Add($"{document}\t{component}");
            Frames.Tick();
        }

        static void CreateView(string document, string component)
        {
            var type = ScriptAssemblies.FindType(component) ?? throw new TypeLoadException($"No class {component} has been compiled.");
            var mount = ScriptAssemblies.FindType("SusBootstrap").GetMethod("Mount", new[] { typeof(UIDocument) }).MakeGenericMethod(type);
            Views[document] = (VisualElement)mount.Invoke(null, new object[] { new GameObject(document).AddComponent<UIDocument>() });
        }

        static VisualElement FindView(string name) => Views.TryGetValue(name, out var view) ? view
            : Resources.FindObjectsOfTypeAll<EditorWindow>().Single(window => window.GetType().Name == name).rootVisualElement;

        static string GetTexts(string view) => string.Join("\0", FindView(view).Query<TextElement>().ToList().Select(element => element.text));
        static string DumpTree(string view) => Tree.Dump(FindView(view));

        static string GetSheetsText(string view)
        {
            var sheets = FindView(view).styleSheets;
            return string.Join("\n", Enumerable.Range(0, sheets.count).Select(index => Assets.TextOf(sheets[index])));
        }

        static void SetProp(string view, string name, string text)
        {
            var prop = GetProp(view, name);
            GetValueProperty(prop).SetValue(prop, EditorDomain.ParseArgument(text, GetValueProperty(prop).PropertyType));
            Frames.Tick();
        }

        static void ClickElement(string view, string nameOrText)
        {
            User.Click(FindElement(view, nameOrText));
            Frames.Tick();
        }

        static void TypeText(string view, string name, string text)
        {
            var field = (TextField)FindElement(view, name);
            User.Type(field, text);
            User.Commit(field);
            Frames.Tick();
        }

        static VisualElement FindElement(string view, string nameOrText) =>
            FindView(view).Query<VisualElement>().ToList().First(e => e.name == nameOrText || (e as TextElement)?.text == nameOrText);

        static object GetProp(string view, string name) => FindView(view).GetType().GetField(name).GetValue(FindView(view));
        static System.Reflection.PropertyInfo GetValueProperty(object prop) => prop.GetType().GetProperty("Value");
    }
}
