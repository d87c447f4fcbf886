using System;
using System.Collections.Generic;
using System.Linq;
using UnityDouble;
using UnityEngine;
using UnityEngine.UIElements;

namespace UnityEditor
{
    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class MenuItem : Attribute
    {
        public string menuItem;
        public bool validate;
        public int priority;

        public MenuItem(string itemName) : this(itemName, false) { }
        public MenuItem(string itemName, bool isValidateFunction) : this(itemName, isValidateFunction, 1000) { }
        public MenuItem(string itemName, bool isValidateFunction, int priority) => (menuItem, validate, this.priority) = (itemName, isValidateFunction, priority);
    }

    public partial class EditorWindow : ScriptableObject
    {
        readonly TestPanel panel = new TestPanel(ContextType.Editor);
        VisualElement root;

        public VisualElement rootVisualElement
        {
            get
            {
                if (root == null) panel.Root.Add(root = new VisualElement { name = "rootVisualContainer" });
                return root;
            }
        }

        public static T GetWindow<T>() where T : EditorWindow => (T)OpenWindow(typeof(T));
        public static T GetWindow<T>(string title) where T : EditorWindow => GetWindow<T>();

        public void Close()
        {
            InvokeMessage("OnDisable");
            panel.Dispose();
            DestroyImmediate(this);
        }

        internal static EditorWindow OpenWindow(Type type)
        {
            if (Resources.FindObjectsOfTypeAll<EditorWindow>().FirstOrDefault(type.IsInstanceOfType) is EditorWindow open) return open;
            var window = (EditorWindow)CreateInstance(type);
            window.InvokeMessage("CreateGUI");
            return window;
        }
    }

    public sealed partial class EditorGUIUtility
    {
        public static bool isProSkin => EditorPrefs.GetInt("UserSkin", 1) == 1;
    }

    public enum SettingsScope { User, Project }

    [AttributeUsage(AttributeTargets.Method)]
    public class SettingsProviderAttribute : Attribute { }

    public class SettingsProvider
    {
        public SettingsProvider(string path, SettingsScope scopes, IEnumerable<string> keywords = null) => settingsPath = path;

        public string settingsPath { get; }
        public Action<string, VisualElement> activateHandler { get; set; }
    }

    public static class SettingsService
    {
        sealed class ProjectSettingsWindow : EditorWindow { }

        public static EditorWindow OpenProjectSettings(string settingsPath = null)
        {
            var window = EditorWindow.GetWindow<ProjectSettingsWindow>();
            window.rootVisualElement.Clear();
            var providers = ScriptAssemblies.FindMethodsWith<SettingsProviderAttribute>().Select(method => (SettingsProvider)method.Invoke(null, null));
            providers.Single(provider => provider.settingsPath == settingsPath).activateHandler("", window.rootVisualElement);
            return window;
        }
    }
}
