#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// The state and identity of a stateful element. Stateless containers are omitted from this tree, so that adding or
    /// removing one does not affect matching.
    /// </summary>
    internal sealed class ElementState
    {
        static readonly ConditionalWeakTable<VisualElement, object> s_rowKeys = new();

        public readonly VisualElement Element;

        /// <summary>
        /// The keys of the enclosing rows, and the name of the nearest named container, below the parent entry.
        /// </summary>
        public string RowKey = "", ContainerName = "";

        /// <summary>The static classes, label and initial props, which distinguish similar siblings.</summary>
        public string Fingerprint = "";

        public List<(string Name, Type Type, object? Value)> Props = new();
        public FieldState? Field;
        public Vector2 ScrollOffset;
        public bool HasFocus;
        public List<ElementState> Children = new();

        public ElementState(VisualElement element) => Element = element;

        public string TypeName => Element.GetType().FullName;

        public bool HasState => Props.Count > 0 || Field != null || ScrollOffset != Vector2.zero || HasFocus;

        /// <summary>
        /// Only keys with a stable text form are valid after a reload. Other rows are matched by position.
        /// </summary>
        public static void RecordRowKey(VisualElement? row, object rowKey)
        {
            if (row != null && rowKey is IConvertible or ITuple or Guid) s_rowKeys.AddOrUpdate(row, rowKey);
        }

        public static List<ElementState> CaptureChildren(VisualElement parent, bool isRecursive = true) =>
            CaptureAll(parent.hierarchy.Children(), isRecursive);

        public static List<ElementState> CaptureAll(IEnumerable<VisualElement> elements, bool isRecursive = true)
        {
            var states = new List<ElementState>();
            using (ReactiveContext.EnterUntracked()) CollectStates(elements, "", "", isRecursive, states);
            return states;
        }

        public static ElementState? FindState(List<ElementState> states, VisualElement element) =>
            states.Select(state => state.Element == element ? state : FindState(state.Children, element))
                .FirstOrDefault(match => match != null);

        static void CollectStates(
            IEnumerable<VisualElement> elements, string parentRowKey, string parentContainerName, bool isRecursive,
            List<ElementState> states)
        {
            foreach (var element in elements.Where(child => child is not Scroller))
            {
                var rowKey = s_rowKeys.TryGetValue(element, out var ownKey)
                    ? $"{parentRowKey}/{SusValue.Text(ownKey)}"
                    : parentRowKey;
                var isField = FieldState.IsField(element);
                if (isField || element is SusComponent or ScrollView || element.focusable)
                {
                    var state = CaptureElement(element, rowKey, parentContainerName);
                    if (isRecursive && (!isField || element is Foldout or SusComponent))
                        state.Children = CaptureChildren(element);
                    states.Add(state);
                }
                else
                {
                    var containerName = string.IsNullOrEmpty(element.name) ? parentContainerName : element.name;
                    CollectStates(element.hierarchy.Children(), rowKey, containerName, isRecursive, states);
                }
            }
        }

        static ElementState CaptureElement(VisualElement element, string rowKey, string containerName)
        {
            var state = new ElementState(element)
            {
                RowKey = rowKey,
                ContainerName = containerName,
                Field = FieldState.CaptureField(element),
                ScrollOffset = (element as ScrollView)?.scrollOffset ?? Vector2.zero,
                HasFocus = element.focusController?.focusedElement == element,
            };
            // Exclude the classes of inline styles: they are numbered by position, which must not affect matching.
            var fingerprintParts = element.GetClasses()
                .Where(name => !name.StartsWith("sharq-") && !BoundClasses.IsBound(element, name)).ToList();
            if (element is TextElement or BaseField<string> or BaseField<bool> or BaseField<float> or BaseField<int>)
                fingerprintParts.Add(
                    (element as TextElement)?.text ?? MemberAccess.GetValue(element, "label") as string ?? "");
            foreach (var (field, prop) in PropState.GetProps(element))
            {
                if (prop.HasUserState) state.Props.Add((field.Name, prop.ValueType, prop.BoxedValue));
                if (field.IsPublic && prop.InitialValue is IConvertible value)
                    fingerprintParts.Add($"{field.Name}={SusValue.Text(value)}");
            }
            state.Fingerprint = string.Join("\n", fingerprintParts);
            return state;
        }

        /// <summary>
        /// Restores this state on <paramref name="element"/>. <paramref name="assign"/> sets a prop to a value from
        /// <see cref="Props"/>.
        /// </summary>
        public void ApplyTo(VisualElement element, Action<IProp, object?> assign, bool isAfterDomainReload)
        {
            // Mounted sets initial values, so it must run before the restore.
            (element as SusComponent)?.EnsureMounted();
            var props = PropState.GetProps(element).ToDictionary(entry => entry.Field.Name, entry => entry.Prop);
            // Two passes, because the watcher of a later prop may overwrite an earlier prop.
            foreach (var (name, _, value) in Props.Concat(Props)) assign(props[name], value);
            SusComponent.FlushPanel(element.panel);
            Field?.ApplyTo(element, shouldWriteModel: isAfterDomainReload);
            if (HasFocus) element.Focus();
            if (element is not ScrollView scrollView || ScrollOffset == Vector2.zero) return;
            scrollView.scrollOffset = ScrollOffset;
            // Until the content has been laid out, the offset is clamped to zero.
            scrollView.contentContainer.RegisterCallbackOnce<GeometryChangedEvent>(
                _ => scrollView.scrollOffset = ScrollOffset);
        }
    }
}
#endif
