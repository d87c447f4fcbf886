using System;
using System.Collections.Generic;
using System.Linq;
using Sandbox;
using Sandbox.UI;
using SboxUiDesigner.Runtime;
using static Player;
using static Scenarios.Expect;

namespace Scenarios;

public static class AllViews
{
    /// <summary>Renders every generated view with its first values. A line for each: its name, a tab, and its panel count.</summary>
    public static string RenderViews() => string.Join('\n',
        from type in typeof(AllViews).Assembly.GetTypes()
        where type.IsSubclassOf(typeof(Panel)) || type.IsSubclassOf(typeof(PanelComponent))
        select $"{type.FullName}\t{MountView(type).Descendants.Count()}");

    static Panel MountView(Type view)
    {
        NewScene();
        var owner = new GameObject(true, view.Name);
        var screen = owner.AddComponent<ScreenPanel>().GetPanel();
        if (view.IsSubclassOf(typeof(Panel))) ((Panel)Activator.CreateInstance(view)).Parent = screen;
        else typeof(GameObject).GetMethod(nameof(GameObject.AddComponent)).MakeGenericMethod(view).Invoke(owner, [true]);
        RunFrames();
        return screen.Children.Single();
    }
}
