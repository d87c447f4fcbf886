using System;
using System.Collections.Generic;
using UnityEngine.TextCore.Text;

namespace UnityEngine.UIElements
{
    public interface IStyleValue<T>
    {
        T value { get; set; }
        StyleKeyword keyword { get; set; }
    }

    partial class InlineStyle
    {
        readonly VisualElement owner;

        internal InlineStyle(VisualElement owner) => this.owner = owner;

        internal Dictionary<string, object> Values { get; } = new Dictionary<string, object>();

        T Get<T>(string member, T unset) => Values.TryGetValue(member, out var value) ? (T)value : unset;

        void Set(string member, object value, StyleKeyword keyword)
        {
            if (keyword == StyleKeyword.Null) Values.Remove(member);
            else Values[member] = value;
            if (member == nameof(display)) owner.attachedPanel?.InvalidateLayout();
        }
    }

    public partial interface IResolvedStyle
    {
        DisplayStyle display { get; }
        Visibility visibility { get; }
        float opacity { get; }
        float width { get; }
        float height { get; }
    }

    /// <summary>Reflects inline styles only: the double has no cascade.</summary>
    sealed partial class ResolvedStyle : IResolvedStyle
    {
        readonly VisualElement owner;

        internal ResolvedStyle(VisualElement owner) => this.owner = owner;

        public DisplayStyle display => owner.style.display.value;
        public float opacity => owner.style.opacity.keyword == StyleKeyword.Undefined ? owner.style.opacity.value : 1;
        public float width => owner.layout.width;
        public float height => owner.layout.height;

        public Visibility visibility => owner.style.visibility.keyword == StyleKeyword.Undefined
            ? owner.style.visibility.value
            : owner.hierarchy.parent?.resolvedStyle.visibility ?? Visibility.Visible;
    }

    public partial struct StyleLength
    {
        public StyleLength(float v) : this(new Length(v)) { }
        public static implicit operator StyleLength(float v) => new StyleLength(v);
    }

    public partial struct StyleBackground
    {
        public StyleBackground(Texture2D v) : this(Background.FromTexture2D(v)) { }
        public StyleBackground(Sprite v) : this(Background.FromSprite(v)) { }
        public StyleBackground(VectorImage v) : this(Background.FromVectorImage(v)) { }
        public static implicit operator StyleBackground(Texture2D v) => new StyleBackground(v);
    }

    public partial struct StyleFontDefinition
    {
        public StyleFontDefinition(Font f) : this(FontDefinition.FromFont(f)) { }
        public StyleFontDefinition(FontAsset f) : this(FontDefinition.FromSDFFont(f)) { }
    }

#if UNITY_6000_3_OR_NEWER
    public partial struct StyleMaterialDefinition
    {
        public StyleMaterialDefinition(Material m) : this(new MaterialDefinition(m)) { }
        public static implicit operator StyleMaterialDefinition(Material m) => new StyleMaterialDefinition(m);
    }
#endif

#if UNITY_6000_3_OR_NEWER
    public partial struct StyleRatio
    {
        public static StyleRatio Auto() => Ratio.Auto();
        public static implicit operator StyleRatio(float value) => new Ratio(value);
    }
#endif

    public partial struct StyleScale
    {
        public StyleScale(Vector2 scale) : this(new Scale(scale)) { }
        public static implicit operator StyleScale(Vector2 scale) => new Scale(scale);
        public static implicit operator StyleScale(Vector3 scale) => new Scale(scale);
    }

    public partial struct StyleTranslate
    {
        public static implicit operator StyleTranslate(Vector2 v) => (Translate)v;
        public static implicit operator StyleTranslate(Vector3 v) => (Translate)v;
    }

    public partial struct Length
    {
        StyleKeyword keyword;

        public Length(float value) : this(value, LengthUnit.Pixel) { }
        public Length(float value, LengthUnit unit) => (this.value, this.unit, keyword) = (value, unit, default);

        public float value { get; set; }
        public LengthUnit unit { get; set; }
        (float, LengthUnit, StyleKeyword) Key => (value, unit, keyword);

        public static Length Pixels(float value) => value;
        public static Length Percent(float value) => new Length(value, LengthUnit.Percent);
        public static Length Auto() => new Length { keyword = StyleKeyword.Auto };
        public static Length None() => new Length { keyword = StyleKeyword.None };
        public bool IsAuto() => keyword == StyleKeyword.Auto;
        public bool IsNone() => keyword == StyleKeyword.None;
        public static implicit operator Length(float value) => new Length(value);

        public override string ToString() => keyword != StyleKeyword.Undefined
            ? keyword.ToString().ToLowerInvariant()
            : FormattableString.Invariant($"{value}{(unit == LengthUnit.Percent ? "%" : value == 0 ? "" : "px")}");
    }

    public partial class StyleSheet : ScriptableObject
    {
        internal string text = "";

        public bool importedWithErrors { get; internal set; }
        public bool importedWithWarnings { get; internal set; }
        public int contentHash { get; set; }
    }

    public class ThemeStyleSheet : StyleSheet { }

    public partial class VectorImage : ScriptableObject { }
}
