using System;
using System.Globalization;
using System.Linq;
using System.Text;
using Sharq.Core;
using Sharq.Core.Editor;
using UnityDouble;
using UnityEditor;
using UnityEngine;
using UnityEngine.UIElements;

/// <summary>The actions of a game and its player, for the live-editing tests.</summary>
public static class Game
{
    static readonly StringBuilder Events = new StringBuilder();

    [InitializeOnLoadMethod]
    static void SubscribeToEvents()
    {
        CultureInfo.CurrentCulture = new CultureInfo(SessionState.GetString("culture", ""));
        SharqCompileEvents.OnUssGenerated += (name, paths) => Events.Append($"uss {name} {paths.Length};");
        SharqCompileEvents.OnUssDeleted += name => Events.Append($"deleted {name};");
        SharqCompileEvents.OnTemplateChanged += (name, _) => Events.Append($"template {name};");
    }

    static string UseCulture(string name)
    {
        SessionState.SetString("culture", name);
        CultureInfo.CurrentCulture = new CultureInfo(name);
        return FormatHalf();
    }

    static string FormatHalf() => 0.5.ToString();

    static string TakeEvents()
    {
        var events = Events.ToString();
        Events.Clear();
        return events;
    }

    static VisualElement GetRoot(string document) => Resources.FindObjectsOfTypeAll<UIDocument>().Single(each => each.name == document).rootVisualElement;

    /// <summary>Unlike the host's own documents, this one is not mounted again after a reload.</summary>
    static void MountComponent(string document, string component)
    {
        var type = AppDomain.CurrentDomain.GetAssemblies().Select(assembly => assembly.GetType(component)).First(found => found != null);
        new GameObject(document).AddComponent<UIDocument>().rootVisualElement.Add((VisualElement)Activator.CreateInstance(type));
    }

    static string GetTexts(string document) => Tree.Texts(GetRoot(document));

    static void ClickButton(string document) => User.Click(GetRoot(document).Q<Button>());

    static int GetElementId(string document, string name) => GetRoot(document).Q(name).GetHashCode();

    static void SetScrollOffset(string document, float offset) => GetRoot(document).Q<ScrollView>().scrollOffset = new Vector2(0, offset);

    static void TypeText(string document, string name, string text) => User.Type(GetRoot(document).Q<TextField>(name), text);

    /// <summary>The scroll offset, the focused element, and the text of each field.</summary>
    static string GetViewState(string document)
    {
        var root = GetRoot(document);
        var texts = root.Query<TextField>().ToList().Select(field => $"{field.name}={field.text}");
        var focused = root.focusController.focusedElement as VisualElement;
        return $"{SusValue.Text(root.Q<ScrollView>().scrollOffset.y)} {focused?.name} {string.Join(" ", texts)}";
    }

    static int ApplyUss(string className, string suffix, string text) => SusRuntimeHotReload.ApplyUss(className, suffix, text);
}
