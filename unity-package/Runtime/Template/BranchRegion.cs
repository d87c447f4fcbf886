#nullable enable
using System;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>One branch of a <c>v-if</c> chain.</summary>
    public sealed class SusBranch
    {
        internal readonly Func<bool>? Condition;
        internal readonly Func<VisualElement?>? Factory;
        internal readonly string? TransitionName;
        internal readonly Func<object?>? KeySelector;

        /// <summary>Null in code that uibridge 0.1 generated, whose refs require a lone branch to be eager.</summary>
        internal readonly bool? IsEager;

        /// <param name="condition">Null for <c>v-else</c>.</param>
        /// <param name="make">Null for a branch that shows nothing.</param>
        public SusBranch(Func<bool>? condition, Func<VisualElement?>? make, string? transition = null) =>
            (Condition, Factory, TransitionName) = (condition, make, transition);

        /// <param name="isEager">Build the element even if the condition is false, because it contains a ref.</param>
        /// <param name="key">The element is recreated when this returns a different value.</param>
        public SusBranch(
            Func<bool>? condition, Func<VisualElement?>? make, bool isEager, string? transition = null,
            Func<object?>? key = null)
            : this(condition, make, transition) => (IsEager, KeySelector) = (isEager, key);
    }

    /// <summary>
    /// Displays the first branch whose condition is true. A branch is built when it is first displayed. When hidden, it
    /// keeps its element, with its bindings disabled.
    /// </summary>
    internal sealed class BranchRegion : Region
    {
        readonly Scope _scope;
        readonly InsertionTarget _target;
        readonly SusBranch[] _branches;
        readonly BranchInstance?[] _instances;
        int _activeIndex = -1;

        BranchRegion(Scope regionScope, InsertionTarget target, SusBranch[] branches) =>
            (_scope, _target, _branches, _instances) =
                (regionScope, target, branches, new BranchInstance[branches.Length]);

        public override int Count => _instances.Length;

        public override VisualElement? this[int index] => _instances[index]?.Element;

        public static void CreateRegion(Scope scope, InsertionTarget target, SusBranch[] branches)
        {
            // The effect is created and added before the content, so that it always runs first.
            var regionScope = new Scope(scope, ScopeState.Disabled);
            var region = new BranchRegion(regionScope, target, branches);
            target.ChildOrder.AppendEntry(region);
            var effect = regionScope.Guard = regionScope.AddItem(
                new Effect(region.UpdateBranches) { WaitsForAttach = scope.Component.RecursionDepth > 0 });
            for (var i = 0; i < branches.Length && !effect.WaitsForAttach; i++)
            {
                if (branches[i].IsEager ?? branches.Length == 1) region.BuildBranch(i);
            }
            regionScope.SetMaxState(ScopeState.Active);
        }

        /// <summary>
        /// Applies <paramref name="condition"/> to an existing <paramref name="element"/>, which must have a parent by
        /// the time of the attach.
        /// </summary>
        public static WatchHandle WrapElement(
            Scope scope, VisualElement element, Func<bool> condition, string? transition)
        {
            BranchRegion? region = null;
            var regionScope = new Scope(scope);
            regionScope.AddItem(new Effect(() =>
            {
                if (region == null)
                {
                    var parent = element.parent
                        ?? throw new InvalidOperationException(
                            "BindVisibility requires 'element' to have a parent. Add it first.");
                    var target = new InsertionTarget(parent, inHierarchy: parent == element.hierarchy.parent);
                    var branches = new[] { new SusBranch(condition, () => element, transition) };
                    region = new BranchRegion(regionScope, target, branches) { _activeIndex = 0 };
                    region.BuildBranch(0);
                    target.ChildOrder.ReplaceChild(element, region);
                }
                region.UpdateBranches();
            }));
            return regionScope;
        }

        void UpdateBranches()
        {
            var selectedIndex = 0;
            while (selectedIndex < _branches.Length && _branches[selectedIndex].Condition?.Invoke() == false)
                selectedIndex++;
            var keySelector = selectedIndex < _branches.Length ? _branches[selectedIndex].KeySelector : null;
            var key = keySelector == null ? null : SusValue.Unwrap(keySelector());
            var hasKeyChanged = keySelector != null && _instances[selectedIndex] is { WasDisplayed: true } instance &&
                !Equals(instance.Key, key);
            if (selectedIndex == _activeIndex && !hasKeyChanged) return;
            using var _ = ReactiveContext.EnterUntracked();
            if (hasKeyChanged) DiscardBranch(selectedIndex);
            var shouldAnimate = _scope.Component.CanAnimate && _target.ChildOrder.Container.panel != null;
            var previousBranch =
                _activeIndex >= 0 && _activeIndex < _instances.Length ? _instances[_activeIndex] : null;
            _activeIndex = -1;
            previousBranch?.HideElement(shouldAnimate, _target.ChildOrder);
            if (selectedIndex < _branches.Length) ShowBranch(selectedIndex, key, shouldAnimate);
            _activeIndex = selectedIndex;
            _target.ChildOrder.Changed?.Invoke();
        }

        void DiscardBranch(int index)
        {
            var instance = _instances[index]!;
            _instances[index] = null;
            instance.HideElement(shouldAnimate: false, _target.ChildOrder);
            instance.Scope.Dispose();
        }

        void ShowBranch(int index, object? key, bool shouldAnimate)
        {
            var instance = _instances[index] ?? BuildBranch(index);
            (instance.Key, instance.WasDisplayed) = (key, true);
            instance.Scope.SetMaxState(ScopeState.Active);
            if (instance.Element == null) return;
            if (!_target.ChildOrder.ContainsChild(instance.Element))
            {
                var childIndex = _target.ChildOrder.GetStartIndex(this);
                // An earlier branch may still be playing its leave transition.
                for (var i = 0; i < index; i++) childIndex += _target.ChildOrder.ContainsChild(this[i]) ? 1 : 0;
                _target.InsertChild(childIndex, instance.Element);
            }
            instance.Transition?.PlayEnter(shouldAnimate);
        }

        BranchInstance BuildBranch(int index)
        {
            var instance = new BranchInstance(new Scope(_scope, ScopeState.Disabled));
            try
            {
                using (ReactiveContext.EnterScope(instance.Scope))
                    instance.Element = _branches[index].Factory?.Invoke();
            }
            catch
            {
                instance.Scope.Dispose();
                throw;
            }
            instance.Transition = Transition.TryCreate(instance.Element, _branches[index].TransitionName);
            return _instances[index] = instance;
        }

        sealed class BranchInstance
        {
            public readonly Scope Scope;
            public VisualElement? Element;
            public Transition? Transition;
            public object? Key;
            public bool WasDisplayed;

            public BranchInstance(Scope scope) => Scope = scope;

            public void HideElement(bool shouldAnimate, ChildOrder childOrder)
            {
                Scope.SetMaxState(ScopeState.Disabled);
                if (Transition != null) Transition.PlayLeave(shouldAnimate, shouldAnimate ? childOrder.Changed : null);
                else Element?.RemoveFromHierarchy();
            }
        }
    }
}
