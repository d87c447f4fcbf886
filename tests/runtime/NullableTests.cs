#nullable enable
using Sharq.Core;
using UnityEngine.UIElements;
using static UnityDouble.Check;
using static UnityDouble.Stage;

/// <summary>
/// Calls the API from nullable-enabled code. Warnings are errors, so an incorrect annotation fails the build.
/// </summary>
public static class NullableTests
{
    sealed class Badge : SusComponent
    {
        public readonly Prop<string> Title = P("Guest");
        public readonly Prop<string?> Subtitle = P<string?>();

        protected override void Build()
        {
            var label = new Label();
            Add(label);
            BindText(label, () => Subtitle.Value);
            Provide("theme", "dark");
        }

        public int GetProvidedLength(string key) => TryInject<string>(key, out var value) ? value.Length : -1;
    }

    public static void NonNullablePropConvertsToNonNullableValue()
    {
        string title = new Badge().Title;
        Equal(5, title.Length);
    }

    public static void NullablePropBindsAsEmptyText()
    {
        var badge = Mount<Badge>();
        badge.Subtitle.Value = "new";
        Shows("new");
        badge.Subtitle.Value = null;
        Shows("");
    }

    public static void TryInjectValueIsNonNullOnSuccess()
    {
        var badge = new Badge();
        Equal((4, -1), (badge.GetProvidedLength("theme"), badge.GetProvidedLength("missing")));
    }

    public static void OptionalArgumentsAcceptNull()
    {
        var badge = Mount<Badge>();
        SusTemplate.Branches(badge, badge, new SusBranch(null, null));
        SusTemplate.For<int>(badge, badge, () => null, _ => new Label("row"));
        SusComponent.SetChildProp(badge, "Subtitle", null);
        Equal((1, ""), (badge.childCount, SusBindingConverters.Upper(null)));
    }
}
