#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>The props that a <c>&lt;slot&gt;</c> passes to its content.</summary>
    public sealed class SusSlotProps
    {
        internal static readonly SusSlotProps Empty = new(Array.Empty<(string, Func<object?>)>());

        internal readonly (string Name, Func<object?> Read)[] Getters;

        internal SusSlotProps((string, Func<object?>)[] props) => Getters = props;

        /// <summary>
        /// Returns the slot prop <paramref name="name"/> as a tracked read, or the default value if there is no such
        /// prop.
        /// </summary>
        public T? Get<T>(string name)
        {
            foreach (var prop in Getters)
            {
                if (prop.Name == name) return SusValue.To<T>(prop.Read());
            }
            return default;
        }
    }

    /// <summary>One named slot of a component: its content, and the outlets that display it.</summary>
    internal sealed class Slot
    {
        public readonly SlotPropMap Props = new();
        public bool IsDeclared;

        readonly string _name;
        readonly List<SlotContent> _contents = new();
        readonly List<Outlet> _outlets = new();
        readonly List<VisualElement> _elements = new();
        readonly List<Func<SlotPropMap, VisualElement?>> _factories = new();
        VisualElement? _container;
        bool _containerIsInUse;

        public Slot(string name) => _name = name;

        public bool Exists => IsDeclared || _container != null;

        public bool HasRegisteredContent => _factories.Count + _elements.Count > 0;

        /// <summary>The first outlet's container. A slot inside a loop has several outlets.</summary>
        public VisualElement Container => _container ??= CreateContainer();

        public VisualElement AddOutlet(Scope scope, Action<VisualElement>? fallback, SusSlotProps props)
        {
            var container = _containerIsInUse ? CreateContainer() : Container;
            _containerIsInUse = true;
            var outlet = new Outlet(container, scope, props) { Fallback = fallback };
            _outlets.Add(outlet);
            scope.AddDisposeCallback(() => RemoveOutlet(outlet));
            if (HasRegisteredContent) UseRegisteredContent(outlet);
            outlet.UpdateContent(_contents.ToArray());
            return container;
        }

        public void AddContent(Scope consumerScope, Action<VisualElement, SusSlotProps> build)
        {
            if (!IsDeclared)
            {
                // A component written in C# has a container but no outlet. The container's children are the fallback.
                if (_contents.Count == 0) Container.Clear();
                build(
                    Container,
                    new SusSlotProps(
                        Props.Select(prop => (prop.Key, (Func<object?>)(() => Props[prop.Key]))).ToArray()));
            }
            var content = new SlotContent(consumerScope, build);
            _contents.Add(content);
            consumerScope.AddDisposeCallback(() => _contents.Remove(content));
            foreach (var outlet in _outlets.ToArray()) outlet.UpdateContent(content);
        }

        public void RegisterContent(VisualElement? element, Func<SlotPropMap, VisualElement?>? factory)
        {
            if (factory != null) _factories.Add(factory);
            else if (element != null) _elements.Add(element);
            else return;
            foreach (var outlet in _outlets.ToArray())
            {
                UseRegisteredContent(outlet);
                outlet.UpdateContent();
            }
        }

        public List<VisualElement> GetRegisteredContent(SusSlotProps slotProps)
        {
            if (_factories.Count == 0) return _elements;
            foreach (var (name, read) in slotProps.Getters) Props[name] = SusValue.Unwrap(read());
            return _factories.Select(factory => factory(Props)).Where(element => element != null).ToList()!;
        }

        void UseRegisteredContent(Outlet outlet)
        {
            outlet.HideFallback();
            outlet.Fallback = container => GetRegisteredContent(outlet.Props).ForEach(container.Add);
        }

        void RemoveOutlet(Outlet outlet)
        {
            _outlets.Remove(outlet);
            if (outlet.Container != _container) return;
            // Template elements stay in the old container. Children added by a script move to the new one.
            (_container, _containerIsInUse) = (CreateContainer(), false);
            foreach (var child in outlet.Container.Children().ToList()) _container.Add(child);
        }

        VisualElement CreateContainer()
        {
            var container = new VisualElement { name = "slot-" + _name };
            container.AddToClassList("sus-slot");
            container.AddToClassList("sus-slot--" + _name);
            return container;
        }

        sealed class SlotContent
        {
            public readonly Scope ConsumerScope;
            public readonly Action<VisualElement, SusSlotProps> Build;

            public SlotContent(Scope consumerScope, Action<VisualElement, SusSlotProps> build) =>
                (ConsumerScope, Build) = (consumerScope, build);
        }

        sealed class Outlet
        {
            public readonly VisualElement Container;
            public readonly SusSlotProps Props;
            public Action<VisualElement>? Fallback;

            readonly Scope _scope;
            readonly ChildOrder _childOrder;
            readonly List<ChildRange> _contentRanges = new();
            Scope? _fallbackScope;
            bool _isBuilding;

            public Outlet(VisualElement container, Scope scope, SusSlotProps props)
            {
                (Container, _scope, Props, _childOrder) =
                    (container, scope, props, ChildOrder.GetOrCreate(container, inHierarchy: true));
                _childOrder.Changed = () => UpdateContent();
            }

            /// <summary>
            /// Builds <paramref name="newContents"/>, and displays the fallback only if all content is empty.
            /// </summary>
            public void UpdateContent(params SlotContent[] newContents)
            {
                if (_isBuilding) return;
                foreach (var content in newContents)
                {
                    // Content is owned by the consumer's template, and is active only while both scopes are active.
                    var contentScope = new Scope(content.ConsumerScope, ScopeState.Disabled)
                    {
                        Anchor = new VisibilityAnchor(Container),
                    };
                    contentScope.AddDisposeCallback(_scope.AddItem(new ScopeLink(contentScope)).Dispose);
                    _contentRanges.Add(BuildContent(contentScope, () => content.Build(Container, Props)));
                }
                if (!_contentRanges.TrueForAll(range => range.IsEmpty)) HideFallback();
                else if (_fallbackScope == null && Fallback != null)
                    BuildContent(_fallbackScope = new Scope(_scope), () => Fallback(Container));
            }

            public void HideFallback()
            {
                _fallbackScope?.Dispose();
                _fallbackScope = null;
            }

            ChildRange BuildContent(Scope contentScope, Action build)
            {
                var range = new ChildRange(_childOrder);
                contentScope.AddDisposeCallback(range.RemoveFromContainer);
                _isBuilding = true;
                try
                {
                    using (ReactiveContext.EnterScope(contentScope)) range.RebuildChildren(build);
                }
                finally
                {
                    _isBuilding = false;
                }
                return range;
            }
        }

        sealed class ScopeLink : ScopeItem
        {
            readonly Scope _contentScope;

            public ScopeLink(Scope contentScope) => _contentScope = contentScope;

            public override void SyncState() => _contentScope.SetMaxState(Parent!.State);

            protected override void OnDisposed() => _contentScope.Dispose();
        }
    }
}
