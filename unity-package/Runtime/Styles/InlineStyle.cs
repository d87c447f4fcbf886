#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.UIElements;
using static Sharq.Core.CompoundStyles;
using static Sharq.Core.StyleConverter;

namespace Sharq.Core
{
    /// <summary>Finds an inline style by its USS name. IStyle has no such API, and a player has no USS parser.</summary>
    internal static class InlineStyle
    {
        static readonly Dictionary<string, Action<IStyle, object?>> s_setters = new()
        {
            ["align-content"] = (style, value) => style.alignContent = ToEnum<Align>(value),
            ["align-items"] = (style, value) => style.alignItems = ToEnum<Align>(value),
            ["align-self"] = (style, value) => style.alignSelf = ToEnum<Align>(value),
            ["background-color"] = (style, value) => style.backgroundColor = ToColor(value),
            ["background-image"] = (style, value) => style.backgroundImage = ToBackground(value),
            ["background-position-x"] = (style, value) =>
                style.backgroundPositionX = ToBackgroundPosition(value, BackgroundPositionKeyword.Left),
            ["background-position-y"] = (style, value) =>
                style.backgroundPositionY = ToBackgroundPosition(value, BackgroundPositionKeyword.Top),
            ["background-repeat"] = (style, value) => style.backgroundRepeat = ToBackgroundRepeat(value),
            ["background-size"] = (style, value) => style.backgroundSize = ToBackgroundSize(value),
            ["border-bottom-color"] = (style, value) => style.borderBottomColor = ToColor(value),
            ["border-bottom-left-radius"] = (style, value) => style.borderBottomLeftRadius = ToLength(value),
            ["border-bottom-right-radius"] = (style, value) => style.borderBottomRightRadius = ToLength(value),
            ["border-bottom-width"] = (style, value) => style.borderBottomWidth = ToFloat(value),
            ["border-left-color"] = (style, value) => style.borderLeftColor = ToColor(value),
            ["border-left-width"] = (style, value) => style.borderLeftWidth = ToFloat(value),
            ["border-right-color"] = (style, value) => style.borderRightColor = ToColor(value),
            ["border-right-width"] = (style, value) => style.borderRightWidth = ToFloat(value),
            ["border-top-color"] = (style, value) => style.borderTopColor = ToColor(value),
            ["border-top-left-radius"] = (style, value) => style.borderTopLeftRadius = ToLength(value),
            ["border-top-right-radius"] = (style, value) => style.borderTopRightRadius = ToLength(value),
            ["border-top-width"] = (style, value) => style.borderTopWidth = ToFloat(value),
            ["bottom"] = (style, value) => style.bottom = ToLength(value),
            ["color"] = (style, value) => style.color = ToColor(value),
            ["cursor"] = (style, value) => style.cursor = ToStyle<StyleCursor, UnityEngine.UIElements.Cursor>(value),
            ["display"] = (style, value) => style.display = ToEnum<DisplayStyle>(value),
            ["flex-basis"] = (style, value) => style.flexBasis = ToLength(value),
            ["flex-direction"] = (style, value) => style.flexDirection = ToEnum<FlexDirection>(value),
            ["flex-grow"] = (style, value) => style.flexGrow = ToFloat(value),
            ["flex-shrink"] = (style, value) => style.flexShrink = ToFloat(value),
            ["flex-wrap"] = (style, value) => style.flexWrap = ToEnum<Wrap>(value),
            ["font-size"] = (style, value) => style.fontSize = ToLength(value),
            ["height"] = (style, value) => style.height = ToLength(value),
            ["justify-content"] = (style, value) => style.justifyContent = ToEnum<Justify>(value),
            ["left"] = (style, value) => style.left = ToLength(value),
            ["letter-spacing"] = (style, value) => style.letterSpacing = ToLength(value),
            ["margin-bottom"] = (style, value) => style.marginBottom = ToLength(value),
            ["margin-left"] = (style, value) => style.marginLeft = ToLength(value),
            ["margin-right"] = (style, value) => style.marginRight = ToLength(value),
            ["margin-top"] = (style, value) => style.marginTop = ToLength(value),
            ["max-height"] = (style, value) => style.maxHeight = ToLength(value),
            ["max-width"] = (style, value) => style.maxWidth = ToLength(value),
            ["min-height"] = (style, value) => style.minHeight = ToLength(value),
            ["min-width"] = (style, value) => style.minWidth = ToLength(value),
            ["opacity"] = (style, value) => style.opacity = ToFloat(value),
            ["overflow"] = (style, value) => style.overflow = ToEnum<Overflow>(value),
            ["padding-bottom"] = (style, value) => style.paddingBottom = ToLength(value),
            ["padding-left"] = (style, value) => style.paddingLeft = ToLength(value),
            ["padding-right"] = (style, value) => style.paddingRight = ToLength(value),
            ["padding-top"] = (style, value) => style.paddingTop = ToLength(value),
            ["position"] = (style, value) => style.position = ToEnum<Position>(value),
            ["right"] = (style, value) => style.right = ToLength(value),
            ["rotate"] = (style, value) => style.rotate = ToRotate(value),
            ["scale"] = (style, value) => style.scale = ToScale(value),
            ["text-overflow"] = (style, value) => style.textOverflow = ToEnum<TextOverflow>(value),
            ["text-shadow"] = (style, value) => style.textShadow = ToTextShadow(value),
            ["top"] = (style, value) => style.top = ToLength(value),
            ["transform-origin"] = (style, value) => style.transformOrigin = ToTransformOrigin(value),
            ["transition-delay"] = (style, value) => style.transitionDelay = ToStyleList(value, ParseTime),
            ["transition-duration"] = (style, value) => style.transitionDuration = ToStyleList(value, ParseTime),
            ["transition-property"] = (style, value) =>
                style.transitionProperty = ToStyleList(value, text => new StylePropertyName(text)),
            ["transition-timing-function"] = (style, value) =>
                style.transitionTimingFunction = ToStyleList(value, ParseEasing),
            ["translate"] = (style, value) => style.translate = ToTranslate(value),
            ["-unity-background-image-tint-color"] = (style, value) =>
                style.unityBackgroundImageTintColor = ToColor(value),
            ["-unity-font"] = (style, value) => style.unityFont = ToFont(value),
            ["-unity-font-definition"] = (style, value) => style.unityFontDefinition = ToFontDefinition(value),
            ["-unity-font-style"] = (style, value) => style.unityFontStyleAndWeight = ToEnum<FontStyle>(value),
            ["-unity-overflow-clip-box"] = (style, value) =>
                style.unityOverflowClipBox = ToEnum<OverflowClipBox>(value),
            ["-unity-paragraph-spacing"] = (style, value) => style.unityParagraphSpacing = ToLength(value),
            ["-unity-slice-bottom"] = (style, value) => style.unitySliceBottom = ToInt(value),
            ["-unity-slice-left"] = (style, value) => style.unitySliceLeft = ToInt(value),
            ["-unity-slice-right"] = (style, value) => style.unitySliceRight = ToInt(value),
            ["-unity-slice-scale"] = (style, value) => style.unitySliceScale = ToFloat(value),
            ["-unity-slice-top"] = (style, value) => style.unitySliceTop = ToInt(value),
            ["-unity-text-align"] = (style, value) => style.unityTextAlign = ToEnum<TextAnchor>(value),
            ["-unity-text-generator"] = (style, value) => style.unityTextGenerator = ToEnum<TextGeneratorType>(value),
            ["-unity-text-outline-color"] = (style, value) => style.unityTextOutlineColor = ToColor(value),
            ["-unity-text-outline-width"] = (style, value) => style.unityTextOutlineWidth = ToFloat(value),
            ["-unity-text-overflow-position"] = (style, value) =>
                style.unityTextOverflowPosition = ToEnum<TextOverflowPosition>(value),
            ["visibility"] = (style, value) => style.visibility = ToEnum<Visibility>(value),
            ["white-space"] = (style, value) => style.whiteSpace = ToEnum<WhiteSpace>(value),
            ["width"] = (style, value) => style.width = ToLength(value),
            ["word-spacing"] = (style, value) => style.wordSpacing = ToLength(value),
#if UIBRIDGE_UNITY_6000_0_1_OR_NEWER
            ["-unity-editor-text-rendering-mode"] = (style, value) =>
                style.unityEditorTextRenderingMode = ToEnum<EditorTextRenderingMode>(value),
#endif
#if UIBRIDGE_UNITY_6000_0_46_OR_NEWER
            ["-unity-slice-type"] = (style, value) => style.unitySliceType = ToEnum<SliceType>(value),
#endif
#if UNITY_6000_2_OR_NEWER
            ["-unity-text-auto-size"] = (style, value) =>
                style.unityTextAutoSize = ToStyle<StyleTextAutoSize, TextAutoSize>(value),
#endif
#if UNITY_6000_3_OR_NEWER
            ["aspect-ratio"] = (style, value) => style.aspectRatio = ToRatio(value),
            ["filter"] = (style, value) =>
                style.filter = ToStyle<StyleList<FilterFunction>, List<FilterFunction>>(value),
            ["-unity-material"] = (style, value) =>
                style.unityMaterial = ToStyle<StyleMaterialDefinition, MaterialDefinition>(value),
#endif
        };

        static readonly Dictionary<string, StyleProperty> s_shorthands = new()
        {
            ["margin"] = new(SplitSides, "margin-top", "margin-right", "margin-bottom", "margin-left"),
            ["padding"] = new(SplitSides, "padding-top", "padding-right", "padding-bottom", "padding-left"),
            ["border-width"] = new(
                SplitSides, "border-top-width", "border-right-width", "border-bottom-width", "border-left-width"),
            ["border-color"] = new(
                SplitSides, "border-top-color", "border-right-color", "border-bottom-color", "border-left-color"),
            ["border-radius"] = new(
                SplitSides, "border-top-left-radius", "border-top-right-radius", "border-bottom-right-radius",
                "border-bottom-left-radius"),
            ["flex"] = new(SplitFlex, "flex-grow", "flex-shrink", "flex-basis"),
            ["transition"] = new(
                SplitTransition, "transition-property", "transition-duration", "transition-timing-function",
                "transition-delay"),
            ["background-position"] = new(SplitBackgroundPosition, "background-position-x", "background-position-y"),
            ["-unity-background-scale-mode"] = new(
                SplitScaleMode, "background-position-x", "background-position-y", "background-repeat",
                "background-size"),
            ["-unity-text-outline"] = new(SplitTextOutline, "-unity-text-outline-width", "-unity-text-outline-color"),
        };

        /// <summary>Keyed by normalized name, and by each spelling that has been looked up.</summary>
        static readonly Dictionary<string, StyleProperty> s_properties = s_setters
            .Select(entry => KeyValuePair.Create(entry.Key, new StyleProperty(entry.Value))).Concat(s_shorthands)
            .ToDictionary(entry => NormalizeName(entry.Key), entry => entry.Value);

        public static readonly StyleProperty Display = GetProperty("display");

        /// <summary>Returns the property for a name such as <c>font-size</c> or <c>fontSize</c>.</summary>
        public static StyleProperty GetProperty(string name)
        {
            if (s_properties.TryGetValue(name, out var property)) return property;
            return s_properties.TryGetValue(NormalizeName(name), out property)
                ? s_properties[name] = property
                : throw new ArgumentException(
                    $"'{name}' cannot be set from :style. Declare it in a USS class, and bind that class with :class.");
        }

        static string NormalizeName(string name) => name.Replace("-", "").ToLowerInvariant();
    }
}
