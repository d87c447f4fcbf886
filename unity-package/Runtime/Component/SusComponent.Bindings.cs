#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    // The bindings and watchers that a script can create.
    public abstract partial class SusComponent
    {
        /// <summary>The queue of the component's panel. Null while it is detached.</summary>
        internal UpdateQueue? Queue => _queue;

        protected static Prop<T> P<T>(T value = default!) => new(value);

        protected static Computed<T> C<T>(Func<T> compute) => new(compute);

        protected static WatchHandle CreateWatchHandle(Action undo) => new(undo);

        protected EffectScope CreateScope() => new(this);

        /// <summary>
        /// Calls <paramref name="handler"/> synchronously on each change of <paramref name="prop"/>, with the old and
        /// the new value.
        /// </summary>
        protected WatchHandle Watch<T>(Prop<T> prop, Action<T, T> handler) => AddWatcher(prop, handler);

        protected WatchHandle Watch<T>(Prop<T> prop, Action<T, T> handler, EffectScope? scope)
        {
            var watcher = AddWatcher(prop, handler);
            scope?.Register(watcher);
            return watcher;
        }

        /// <summary>
        /// Calls <paramref name="handler"/> on the tick after the result of <paramref name="source"/> changes.
        /// </summary>
        protected WatchHandle Watch<T>(Computed<T> source, Action<T, T> handler)
        {
            var (lastValue, hasValue) = (default(T)!, false);
            return WatchEffect(() =>
            {
                var (oldValue, hadValue) = (lastValue, hasValue);
                (lastValue, hasValue) = (source.Value, true);
                if (!hadValue || EqualityComparer<T>.Default.Equals(oldValue, lastValue)) return;
                using (ReactiveContext.EnterUntracked()) handler(oldValue, lastValue);
            });
        }

        /// <summary>
        /// Calls <paramref name="add"/> on each attach, or now if the component is attached, and
        /// <paramref name="remove"/> on each detach.
        /// </summary>
        protected WatchHandle Subscribe(Action add, Action remove) =>
            CurrentScope.AddItem(new Subscription(add, remove));

        /// <summary>Runs <paramref name="effect"/>, and runs it again after any of its dependencies changes.</summary>
        protected WatchHandle WatchEffect(Action effect, FlushMode mode = FlushMode.PreLayout) =>
            CurrentScope.AddItem(new Effect(effect, mode));

        /// <summary>Disposes a handle from <see cref="CreateWatchHandle"/> at the next detach.</summary>
        protected void TrackBinding(WatchHandle? handle) => DisposeOnDetach(handle);

        /// <summary>For generated code: calls <see cref="NotifyBindingsOnChange{T}"/> on each attach.</summary>
        protected virtual void WatchBindableProps() { }

        /// <summary>
        /// Reports changes of <paramref name="prop"/> to Unity's data binding, which then updates its source.
        /// </summary>
        protected void NotifyBindingsOnChange<T>(Prop<T>? prop, string propertyName)
        {
            if (prop is null) return;
            BindingId id = propertyName;
            AddWatcher(prop, (_, _) => NotifyPropertyChanged(id));
        }

        protected void ApplyScopedAttribute(string scopeClass) => AddToClassList(scopeClass);

        protected WatchHandle BindText(Label label, Func<string?> text) => SusTemplate.BindText(this, label, text);

        protected WatchHandle BindClass(VisualElement element, string className, Func<bool> condition)
        {
            var isApplied = false;

            void ToggleClass(bool shouldApply)
            {
                if (shouldApply && !isApplied) BoundClasses.AcquireClass(element, className);
                if (!shouldApply && isApplied) BoundClasses.ReleaseClass(element, className);
                isApplied = shouldApply;
            }

            return SusTemplate.Bind(this, condition, ToggleClass)
                .RegisterRootCleanup(element, () => ToggleClass(false));
        }

        protected WatchHandle BindShow(VisualElement element, Func<bool> condition) =>
            SusTemplate.BindShow(this, element, condition, overridesSheets: true);

        /// <summary>
        /// Removes <paramref name="element"/> from its parent while <paramref name="condition"/> is false, and then
        /// reinserts it at its original position.
        /// </summary>
        protected WatchHandle BindVisibility(VisualElement element, Func<bool> condition) =>
            BindTransitionVisibility(element, condition, null);

        protected WatchHandle BindTransitionVisibility(
            VisualElement element, Func<bool> condition, string? transition = "fade") =>
            BranchRegion.WrapElement(CurrentScope, element, condition, transition);

        /// <summary>
        /// Maintains one row per item. A row is recreated when its key maps to a different item, because
        /// <paramref name="make"/> captured the previous one.
        /// </summary>
        protected WatchHandle BindList<T>(
            VisualElement container, Func<IEnumerable<T>?> source, Func<T, int, VisualElement?> make,
            Func<T, object?>? key = null)
        {
            var region = new ListRegion<T>(
                container, false, () => SusValue.Items(source()), row => make(row.Item, row.Index))
            {
                KeySelector = key == null ? null : (item, _) => key(item),
                CanReplaceRowItem = false,
            };
            return region.StartBinding(CurrentScope);
        }

        protected WatchHandle BindList(
            VisualElement container, Func<object?> source, Func<object, int, VisualElement?> make,
            Func<object, object?>? key = null) =>
            BindList<object>(container, () => ((IEnumerable?)SusValue.Unwrap(source()))?.Cast<object>(), make, key);

        protected void BindModel(TextField field, Prop<string> prop) => BindField(field, prop);

        protected void BindModel(DropdownField field, Prop<string> prop) => BindField(field, prop);

        protected void BindModel(Slider field, Prop<float> prop) => BindField(field, prop);

        protected void BindModel(Toggle field, Prop<bool> prop) => BindField(field, prop);

        /// <summary>
        /// Sets a field or property by name, ignoring case and hyphens. An unknown <paramref name="name"/> is ignored.
        /// </summary>
        public static void SetChildProp(VisualElement? child, string name, object? value) =>
            MemberAccess.SetValue(child, name, value);

        protected void BindChildProp(VisualElement child, string name, Func<object?> value) =>
            SusTemplate.Bind(
                this, () => SusValue.Unwrap(value()), current => MemberAccess.SetValue(child, name, current));

        /// <summary>
        /// Evaluates a member path such as <c>Owner.Name</c>. Returns null if any member is missing or null.
        /// </summary>
        protected static object? GetItemMember(object? item, string dottedPath) =>
            dottedPath.Split('.').Aggregate(item, (owner, name) => SusValue.Unwrap(MemberAccess.GetValue(owner, name)));

        /// <summary>
        /// Restricts <paramref name="prop"/> to <paramref name="allowed"/>: resolves <paramref name="aliases"/>,
        /// normalizes case, and replaces any other value with <paramref name="fallback"/>.
        /// </summary>
        protected void UseAllowed(
            Prop<string> prop, IReadOnlyList<string> allowed, string? fallback = null,
            IReadOnlyDictionary<string, string>? aliases = null, bool allowEmpty = false, string? propName = null)
        {
            string? FindAllowedValue(string value)
            {
                bool MatchesValue(string other) => string.Equals(other, value, StringComparison.OrdinalIgnoreCase);
                if (allowed.Contains(value) || (allowEmpty && value == "")) return value;
                value = aliases?.FirstOrDefault(alias => MatchesValue(alias.Key)).Value ?? value;
                return allowed.FirstOrDefault(MatchesValue);
            }

            void NormalizeValue()
            {
                var value = prop.Peek() ?? "";
                var normalized = FindAllowedValue(value);
                if (normalized == null)
                {
                    normalized = fallback ?? allowed.FirstOrDefault();
                    // An empty value means that the prop has not been assigned yet, which is not an error.
                    if (value != "" && Debug.isDebugBuild)
                    {
                        Debug.LogWarning(
                            $"{propName ?? GetType().Name} cannot be '{value}', so it is set to '{normalized}'. " +
                            $"Use one of: {string.Join(", ", allowed)}.");
                    }
                }
                prop.Value = normalized;
            }

            NormalizeValue();
            AddWatcher(prop, (_, _) => NormalizeValue());
        }

        internal WatchHandle AddWatcher<T>(Prop<T> prop, Action<T, T> handler) =>
            CurrentScope.AddItem(new Watcher<T>(prop, handler));

        void BindField<T>(INotifyValueChanged<T> field, Prop<T> prop) =>
            SusTemplate.Model(this, field, () => prop.Value, value => prop.Value = value);
    }
}
