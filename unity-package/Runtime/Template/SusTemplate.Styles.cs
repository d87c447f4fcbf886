#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    // :class, :style, v-show and a root's v-if.
    public static partial class SusTemplate
    {
        static readonly object s_displayNone = DisplayStyle.None, s_displayFlex = DisplayStyle.Flex;

        /// <summary>
        /// Hides <paramref name="owner"/> while <paramref name="condition"/> is false, without detaching it. A display
        /// value that a script set is preserved.
        /// </summary>
        public static void BindRootVisible(SusComponent owner, Func<bool> condition)
        {
            var scope = owner.CurrentScope;
#if UNITY_EDITOR || DEBUG
            InlineStyleSnapshot.MarkStyleBound(owner);
#endif

            void SetVisible(bool isVisible)
            {
                var display = owner.style.display;
                if (!isVisible)
                    (owner.SavedDisplay, owner.style.display) = (owner.SavedDisplay ?? display, DisplayStyle.None);
                else if (owner.SavedDisplay is { } savedDisplay)
                {
                    owner.SavedDisplay = null;
                    if (display.keyword == StyleKeyword.Undefined && display.value == DisplayStyle.None)
                        owner.style.display = savedDisplay;
                    scope.SyncState();
                }
            }

            BindVisibilityCondition(owner, owner, condition, SetVisible)
                .RegisterRootCleanup(owner, () => SetVisible(true));
        }

        /// <summary>
        /// <paramref name="read"/> returns a string of classes, a dictionary from class to bool, or a sequence of
        /// these.
        /// </summary>
        public static void BindClasses(SusComponent owner, VisualElement element, Func<object?> read)
        {
            var appliedClasses = new List<string>();

            void SetClasses(List<string> classNames)
            {
                foreach (var name in classNames) BoundClasses.AcquireClass(element, name);
                foreach (var name in appliedClasses) BoundClasses.ReleaseClass(element, name);
                appliedClasses = classNames;
            }

            Bind(owner, () => ParseClassNames(read()).ToList(), SetClasses)
                .RegisterRootCleanup(element, () => SetClasses(new List<string>()));
        }

        public static void BindStyle(SusComponent owner, VisualElement element, string ussName, Func<object?> read)
        {
            var layer = CreateStyleLayer(owner, element);
            Bind(owner, () => SusValue.Unwrap(read()), value => layer.SetDeclaration(ussName, value))
                .RegisterRootCleanup(element, layer.RemoveFromElement);
        }

        /// <summary>Hides <paramref name="element"/> while <paramref name="condition"/> is false.</summary>
        /// <param name="overridesSheets">While it is true, override a <c>display</c> from the style sheets.</param>
        public static WatchHandle BindShow(
            SusComponent owner, VisualElement element, Func<bool> condition, bool overridesSheets)
        {
            var shownLayer = new StyleLayer(element, StylePriority.Shown);
            var hiddenLayer = new StyleLayer(element, StylePriority.Hidden);

            void SetVisible(bool isVisible)
            {
                hiddenLayer.SetDeclaration("display", isVisible ? null : s_displayNone);
                if (overridesSheets) shownLayer.SetDeclaration("display", s_displayFlex);
            }

            return BindVisibilityCondition(owner, element, condition, SetVisible)
                .RegisterRootCleanup(element, (Action)shownLayer.RemoveFromElement + hiddenLayer.RemoveFromElement);
        }

        /// <summary>
        /// <paramref name="read"/> returns declarations as text, a dictionary from property to value, or a sequence of
        /// these.
        /// </summary>
        public static void BindStyles(SusComponent owner, VisualElement element, Func<object?> read)
        {
            var layer = CreateStyleLayer(owner, element);
            Bind(owner, () => ParseDeclarations(read()).ToList(), layer.SetDeclarations)
                .RegisterRootCleanup(element, layer.RemoveFromElement);
        }

        static StyleLayer CreateStyleLayer(SusComponent owner, VisualElement element) =>
            new(element, element == owner ? StylePriority.Root : StylePriority.Element);

        static IEnumerable<string> ParseClassNames(object? value) => SusValue.Unwrap(value) switch
        {
            null or bool => Array.Empty<string>(),
            string text => text.Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries),
            IDictionary map =>
                map.Keys.Cast<object>().Where(key => SusValue.To<bool>(map[key])).SelectMany(ParseClassNames),
            IEnumerable items => items.Cast<object>().SelectMany(ParseClassNames),
            var other => ParseClassNames(SusValue.Text(other)),
        };

        static IEnumerable<(string, object?)> ParseDeclarations(object? value) => SusValue.Unwrap(value) switch
        {
            null or bool => Array.Empty<(string, object?)>(),
            string text => text.Split(';').Where(part => part.Trim() != "").Select(ParseDeclaration),
            IDictionary map => map.Keys.Cast<object>().Select(key => (SusValue.Text(key), SusValue.Unwrap(map[key]))),
            IEnumerable items => items.Cast<object>().SelectMany(ParseDeclarations),
            var other =>
                throw new FormatException($":style requires a string or a dictionary, not {other.GetType().Name}."),
        };

        static (string, object?) ParseDeclaration(string text)
        {
            var colonIndex = text.IndexOf(':');
            if (colonIndex < 0)
                throw new FormatException($"'{text.Trim()}' in :style is not of the form 'property: value'.");
            return (text.Substring(0, colonIndex).Trim(), text.Substring(colonIndex + 1).Trim());
        }
    }
}
