#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// The API that generated code calls. <c>owner</c> is the component that declares the template. A binding belongs
    /// to the row, branch or slot content being built, and is disposed with it.
    /// </summary>
    public static partial class SusTemplate
    {
        /// <summary>
        /// Calls <paramref name="write"/> with the result of <paramref name="read"/>, immediately and after any
        /// dependency of <paramref name="read"/> changes.
        /// </summary>
        public static WatchHandle Bind<T>(SusComponent owner, Func<T> read, Action<T> write) =>
            owner.CurrentScope.AddItem(CreateBinding(read, write, mayWriteProp: true));

        /// <summary>
        /// Binds a condition that hides <paramref name="element"/> without detaching it. While it is false, no binding
        /// inside the element is polled.
        /// </summary>
        internal static WatchHandle BindVisibilityCondition(
            SusComponent owner, VisualElement element, Func<bool> condition, Action<bool> write)
        {
            var (scope, isHidden) = (owner.CurrentScope, false);

            void SetHidden(bool shouldHide)
            {
                if (isHidden == shouldHide) return;
                isHidden = shouldHide;
                HiddenElements.ChangeConditionCount(element, shouldHide ? 1 : -1);
                owner.Queue?.ResumeTicks();
            }

            var effect = CreateBinding(condition, isVisible =>
            {
                SetHidden(!isVisible);
                write(isVisible);
            });
            effect.Anchor = new VisibilityAnchor(element, includesElement: false);
            scope.AddItem(effect).RegisterRootCleanup(element, () => SetHidden(false));
            if (element == owner) scope.Guard = effect;
            else scope.Anchor = new VisibilityAnchor(element, outer: scope.Anchor);
            return effect;
        }

        static Effect CreateBinding<T>(Func<T> read, Action<T> write, bool mayWriteProp = false)
        {
            Effect? effect = null;
            var (lastValue, hasLastValue) = (default(T), false);
            effect = new Effect(() =>
            {
                var value = read();
                // Showing a branch again must not overwrite what the user has entered in it.
                if (effect!.IsRestoringReads && hasLastValue && IdentityComparer<T>.AreIdentical(lastValue!, value))
                    return;
                hasLastValue = !IdentityComparer<T>.CanChangeInPlace(value);
                lastValue = hasLastValue ? value : default;
                if (mayWriteProp) Effect.PropWriteCount++;
                using (ReactiveContext.EnterBinding(effect.HasInPlaceChange)) write(value);
            });
            return effect;
        }

        public static WatchHandle BindText(SusComponent owner, VisualElement element, Func<object?> read)
        {
            var hasWritten = false;
            return owner.CurrentScope.AddItem(CreateBinding(() => SusValue.Text(read()), text =>
            {
                if (hasWritten && element is TextElement current && current.text == text) return;
                hasWritten = true;
                // The `text` setter would dispatch a ChangeEvent. Subclasses such as Button override it, and need the
                // call.
                if (element.GetType() == typeof(Label))
                    ((INotifyValueChanged<string>)element).SetValueWithoutNotify(text);
                else if (element is TextElement target) target.text = text;
                else MemberAccess.SetValue(element, "text", text);
            }));
        }

        /// <summary>
        /// Sets the items of <paramref name="view"/>, or refreshes it if <paramref name="items"/> is already its
        /// source.
        /// </summary>
        public static void SetItems(BaseVerticalCollectionView view, IList? items)
        {
            if (view.itemsSource == items) view.RefreshItems();
            else view.itemsSource = items;
        }

        public static void Branches(SusComponent owner, VisualElement parent, params SusBranch[] branches) =>
            BranchRegion.CreateRegion(owner.CurrentScope, new InsertionTarget(parent, false), branches);

        public static void BranchesInHierarchy(SusComponent owner, params SusBranch[] branches) =>
            BranchRegion.CreateRegion(owner.CurrentScope, new InsertionTarget(owner, true), branches);

        /// <summary>Maintains one row per item, after the current children of <paramref name="parent"/>.</summary>
        public static void For<T>(
            SusComponent owner, VisualElement parent, Func<IEnumerable<T>?> source,
            Func<SusRow<T>, VisualElement?> make, Func<T, int, object?>? key = null, Func<T, int, bool>? filter = null,
            bool inHierarchy = false) =>
            new ListRegion<T>(parent, inHierarchy, source, make) { KeySelector = key, Filter = filter }
                .StartBinding(owner.CurrentScope);

        /// <summary>
        /// Adds <paramref name="element"/> to <paramref name="list"/> until the current scope is disposed.
        /// </summary>
        public static void Collect<T>(List<T> list, T element)
        {
            list.Add(element);
            ReactiveContext.Scope?.AddDisposeCallback(() => list.Remove(element));
        }

        /// <summary>
        /// Declares the slots in advance, because an outlet in a condition or a loop may not exist yet.
        /// </summary>
        public static void DeclareSlots(SusComponent owner, params string[] names)
        {
            foreach (var name in names) owner.GetOrCreateSlot(name).IsDeclared = true;
        }

        /// <summary>Creates the container of a <c>&lt;slot&gt;</c>.</summary>
        public static VisualElement Outlet(
            SusComponent owner, string name, Action<VisualElement>? fallback, params (string, Func<object?>)[] props)
        {
            var slot = owner.GetOrCreateSlot(name);
            slot.IsDeclared = true;
            return slot.AddOutlet(owner.CurrentScope, fallback, new SusSlotProps(props));
        }

        /// <summary>
        /// Provides content for the slot <paramref name="name"/> of <paramref name="child"/>. If there is no such slot,
        /// the content is appended to <paramref name="child"/>.
        /// </summary>
        public static void FillSlot(
            SusComponent owner, VisualElement child, string name, Action<VisualElement, SusSlotProps> fill)
        {
            if ((child as SusComponent)?.FindSlot(name) is { } slot) slot.AddContent(owner.CurrentScope, fill);
            else fill(child, SusSlotProps.Empty);
        }

        /// <summary>
        /// Registers <paramref name="cleanup"/> if <paramref name="element"/> is the component's root. A hot reload
        /// discards other elements but keeps the root, so changes to it must be reverted.
        /// </summary>
        internal static WatchHandle RegisterRootCleanup(this WatchHandle binding, VisualElement element, Action cleanup)
        {
            if (binding is ScopeItem { Parent: { } scope } && scope.Component == element)
                scope.AddDisposeCallback(cleanup);
            return binding;
        }
    }
}
