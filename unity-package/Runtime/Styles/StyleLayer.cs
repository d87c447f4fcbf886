#nullable enable
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>In ascending order. Among layers of equal priority, the last one created takes precedence.</summary>
    internal enum StylePriority
    {
        /// <summary>A true <c>v-show</c>.</summary>
        Shown,

        /// <summary>A component's <c>:style</c> on its own root, which its parent can override.</summary>
        Root,
        Element,

        /// <summary>A false <c>v-show</c>.</summary>
        Hidden,
    }

    /// <summary>
    /// The inline styles that one binding sets. Each property shows the value of the highest layer that has one, so a
    /// binding's update or null never removes another binding's value.
    /// </summary>
    internal sealed class StyleLayer
    {
        static readonly ConditionalWeakTable<VisualElement, List<StyleLayer>> s_layersByElement = new();

        readonly VisualElement _element;
        readonly List<StyleLayer> _layers;
        readonly StylePriority _priority;
        List<(StyleProperty Property, object Value)> _longhands = new(), _pendingLonghands = new();

        public StyleLayer(VisualElement element, StylePriority priority)
        {
            (_element, _priority) = (element, priority);
            _layers = s_layersByElement.GetValue(element, _ => new List<StyleLayer>());
            var index = _layers.Count;
            while (index > 0 && _layers[index - 1]._priority > priority) index--;
            _layers.Insert(index, this);
#if UNITY_EDITOR || DEBUG
            InlineStyleSnapshot.MarkStyleBound(element);
#endif
        }

        public void SetDeclaration(string name, object? value)
        {
            _pendingLonghands.Clear();
            InlineStyle.GetProperty(name).AddLonghands(value, _pendingLonghands);
            ApplyPendingLonghands();
        }

        public void SetDeclarations(List<(string Name, object? Value)> declarations)
        {
            _pendingLonghands.Clear();
            foreach (var (name, value) in declarations)
                InlineStyle.GetProperty(name).AddLonghands(value, _pendingLonghands);
            ApplyPendingLonghands();
        }

        public void RemoveFromElement()
        {
            _pendingLonghands.Clear();
            ApplyPendingLonghands();
            _layers.Remove(this);
        }

        void ApplyPendingLonghands()
        {
            var previousLonghands = _longhands;
            (_longhands, _pendingLonghands) = (_pendingLonghands, previousLonghands);
            foreach (var (property, _) in previousLonghands)
            {
                if (FindValue(property) == null) UpdateProperty(property);
            }
            foreach (var (property, _) in _longhands) UpdateProperty(property);
        }

        object? FindValue(StyleProperty property)
        {
            for (var i = _longhands.Count - 1; i >= 0; i--)
            {
                if (_longhands[i].Property == property) return _longhands[i].Value;
            }
            return null;
        }

        void UpdateProperty(StyleProperty property)
        {
            object? value = null;
            for (var i = _layers.Count - 1; i >= 0 && value == null; i--) value = _layers[i].FindValue(property);
            // A false root v-if takes precedence over every layer.
            if (_element is SusComponent { SavedDisplay: { } } component && property == InlineStyle.Display)
                component.SavedDisplay = StyleConverter.ToEnum<DisplayStyle>(value);
            else property.Setter!(_element.style, value);
        }
    }
}
