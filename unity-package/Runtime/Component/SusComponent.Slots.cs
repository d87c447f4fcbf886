#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>The props that a slot passes to content created in C#.</summary>
    public class SlotPropMap : Dictionary<string, object?> { }

    // The slot API for scripts.
    public abstract partial class SusComponent
    {
        Dictionary<string, Slot>? _slots;

        /// <summary>Returns the container of the slot <paramref name="name"/>.</summary>
        public VisualElement Slot(string? name) => GetSlotContainer(name);

        protected VisualElement GetSlotContainer(string? name) => GetOrCreateSlot(name).Container;

        protected void RegisterSlotContent(
            string? name, VisualElement? content, Func<Dictionary<string, object?>, VisualElement?>? builder) =>
            GetOrCreateSlot(name).RegisterContent(content, builder);

        protected void RegisterScopedSlot(string? name, Func<SlotPropMap, VisualElement?> factory) =>
            GetOrCreateSlot(name).RegisterContent(null, factory);

        protected void ProvideSlotProp(string? slot, string prop, object? value) =>
            GetOrCreateSlot(slot).Props[prop] = value;

        /// <summary>
        /// Replaces the children of <paramref name="container"/> with the slot's registered content, if there is any.
        /// </summary>
        protected void BuildSlot(string? name, Func<VisualElement, VisualElement?>? wrapper, VisualElement container)
        {
            var slot = GetOrCreateSlot(name);
            if (!slot.HasRegisteredContent) return;
            container.Clear();
            foreach (var element in slot.GetRegisteredContent(SusSlotProps.Empty))
                container.Add(wrapper?.Invoke(element) ?? element);
        }

        internal Slot GetOrCreateSlot(string? name)
        {
            name = string.IsNullOrEmpty(name) ? "default" : name!;
            _slots ??= new Dictionary<string, Slot>();
            return _slots.TryGetValue(name, out var slot) ? slot : _slots[name] = new Slot(name);
        }

        internal Slot? FindSlot(string name) =>
            _slots != null && _slots.TryGetValue(name, out var slot) && slot.Exists ? slot : null;
    }
}
