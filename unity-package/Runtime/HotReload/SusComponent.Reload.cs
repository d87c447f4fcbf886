#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    // Replaces the template of a running component. The instance, and so the script's state, is preserved.
    public abstract partial class SusComponent
    {
        static readonly List<WeakReference<SusComponent>> s_instances = new();
        static int s_pruneThreshold = 256;

        /// <summary>True while state is being restored, during which component events are muted.</summary>
        static bool s_isRestoringState;

        LiveTemplate? _template, _classTemplate;
        Scope? _templateScope;
        List<VisualElement>? _childrenAddedByMounted;

        // The constructor assigns these in BuildReloadable.
        ChildRange _templateChildren = null!;
        RootElementSnapshot _rootSnapshot = null!;

        /// <summary>The value of each watched prop when it was first watched.</summary>
        Dictionary<IProp, object?>? _initialWatchedValues;

        internal static bool HasInstances => s_instances.Count > 0;

        internal static List<SusComponent> GetInstances()
        {
            var instances = new List<SusComponent>();
            s_instances.RemoveAll(reference => !reference.TryGetTarget(out _));
            foreach (var reference in s_instances)
            {
                if (reference.TryGetTarget(out var component)) instances.Add(component);
            }
            return instances;
        }

        internal static void RunWithEventsMuted(Action restore)
        {
            var wasRestoring = s_isRestoringState;
            s_isRestoringState = true;
            try
            {
                using (ReactiveContext.EnterUnscoped()) restore();
            }
            finally
            {
                s_isRestoringState = wasRestoring;
            }
        }

        /// <summary>
        /// Runs the pending binding updates of <paramref name="panel"/> without waiting for the next tick.
        /// </summary>
        internal static void FlushPanel(IPanel? panel)
        {
            while (s_attachQueue.Count > 0) s_attachQueue.Dequeue().FinishAttach();
            if (panel != null) UpdateQueue.GetOrCreate(panel).FlushEffects();
        }

        internal void ReloadStyleSheets() => LoadCompanionStyleSheets();

        /// <summary>
        /// Rebuilds from <paramref name="template"/>, or from the compiled template if it is null. Returns the error,
        /// or null on success.
        /// </summary>
        internal PlanError? ReloadTemplate(LiveTemplate? template)
        {
            _classTemplate = LiveTemplate.FindForType(GetType());
            return template == _template ? null : ReloadTemplate(template, ElementState.CaptureChildren(this));
        }

        PlanError? ReloadTemplate(LiveTemplate? template, List<ElementState> state)
        {
            var (previous, slotNames, previousCanAnimate) = (_template, GetDeclaredSlotNames(), CanAnimate);
            var (styles, container) = (new InlineStyleSnapshot(this), contentContainer);
            var parentContent = container == this || container == null
                ? new List<VisualElement>()
                : Children().Where(child => child.parent == this).ToList();
            PlanError? planError = null;
            CanAnimate = false;
            RunWithEventsMuted(() =>
            {
                try
                {
                    RebuildTemplate(template);
                }
                catch (Exception exception) when (template != null)
                {
                    planError = template.CreateError(exception);
                    RebuildTemplate(previous);
                }
                if (contentContainer != container) parentContent.ForEach(Add);
                ReplayScript(template ?? previous);
                StateTransfer.TransferState(state, this);
                styles.RestoreStyles();
            });
            CanAnimate = previousCanAnimate;
            // The parent's template inserted its content according to the previous slots and content container.
            if (_creator?.panel != null && (contentContainer != container || GetDeclaredSlotNames() != slotNames))
                _creator.ReloadForChild(this, state);
            return planError;
        }

        partial void RegisterInstance()
        {
            if (s_instances.Count >= s_pruneThreshold)
                s_pruneThreshold = Math.Max(s_pruneThreshold, 2 * GetInstances().Count);
            s_instances.Add(new WeakReference<SusComponent>(this));
            FieldState.ObserveEdits(this);
        }

        partial void RecordRootOverrides() => _rootSnapshot.RecordOverrides();

        partial void ApplyPendingEdits() => ApplyInstalledTemplate();

        /// <summary>
        /// Rebuilds the component if the plan of its class was installed, replaced or removed after the last build.
        /// </summary>
        internal void ApplyInstalledTemplate()
        {
            var template = LiveTemplate.FindForType(GetType());
            if (template != _classTemplate && ReloadTemplate(template) is { } planError) Debug.LogWarning(planError);
        }

        void BuildReloadable()
        {
            (_templateChildren, _rootSnapshot) =
                (new ChildRange(ChildOrder.GetOrCreate(this, inHierarchy: true)), new RootElementSnapshot(this));
            _classTemplate = LiveTemplate.FindForType(GetType());
            try
            {
                RebuildTemplate(_classTemplate);
            }
            catch (Exception exception) when (_classTemplate != null)
            {
                Debug.LogWarning(_classTemplate.CreateError(exception));
                RebuildTemplate(null);
            }
        }

        void MountReloadable()
        {
            var previousChildren = new HashSet<VisualElement>(hierarchy.Children());
            Mounted();
            (_childrenAddedByMounted ??= new List<VisualElement>())
                .AddRange(hierarchy.Children().Where(child => !previousChildren.Contains(child)));
        }

        /// <summary>
        /// <paramref name="child"/> may already have removed this template's slot content, so it passes that content's
        /// state as <paramref name="childState"/>.
        /// </summary>
        void ReloadForChild(SusComponent child, List<ElementState> childState)
        {
            var state = ElementState.CaptureChildren(this);
            if (ElementState.FindState(state, child) is { } entry) entry.Children = childState;
            ReloadTemplate(_template, state);
        }

        void RebuildTemplate(LiveTemplate? template)
        {
            using var _ = ReactiveContext.EnterScope(_rootScope);
            if (_templateScope != null)
            {
                _templateChildren.RebuildChildren(null);
                _templateScope.Dispose();
                foreach (var slot in _slots?.Values ?? Enumerable.Empty<Slot>()) slot.IsDeclared = false;
            }
            // Suspended, as in the constructor: a binding may read a `ref` that is assigned later in the template.
            (_template, _templateScope) = (template, new Scope(_rootScope, ScopeState.Suspended));
            using (ReactiveContext.EnterScope(_templateScope))
                _rootSnapshot.ResetAndBuild(
                    () => _templateChildren.RebuildChildren(
                        template == null ? Build : () => template.BuildComponent(this)));
            _templateScope.SetMaxState(ScopeState.Active);
        }

        /// <summary>
        /// Reruns the script's hooks, effects and watchers on the new elements, and preserves the values of its props.
        /// </summary>
        void ReplayScript(LiveTemplate? template)
        {
            if (template?.ScriptUsesTree != true) return;
            var props = PropState.GetProps(this)
                .Select(entry => (entry.Prop, Value: entry.Prop.BoxedValue, entry.Prop.HasUserState)).ToList();
            _initialWatchedValues ??= new Dictionary<IProp, object?>();
            foreach (var watcher in GetScriptItems(_rootScope).OfType<IWatcher>())
                _initialWatchedValues.TryAdd(watcher.Source, watcher.InitialValue);
            if (template.HooksUseTree && IsMounted) RestartLifecycle();
            using (ReactiveContext.EnterScope(_rootScope))
            {
                foreach (var item in GetScriptItems(_rootScope).ToList())
                {
                    if (item is IWatcher watcher &&
                        _initialWatchedValues.TryGetValue(watcher.Source, out var initialValue))
                        watcher.ReplayChange(initialValue);
                    (item as Effect)?.MarkDirty();
                }
            }
            FlushBindings();
            // Two passes, because the watcher of a later prop may overwrite an earlier prop.
            foreach (var (prop, value, hasUserState) in props.Concat(props))
            {
                using (hasUserState ? ReactiveContext.EnterUnscoped() : ReactiveContext.EnterScope(_rootScope))
                    prop.SetValue(value);
            }
        }

        void RestartLifecycle()
        {
            var isAttached = _queue != null && !_isAttachPending;
            if (isAttached) RunDetached(shouldSuspend: false);
            _mountScope!.Dispose();
            if (isAttached) RunAttached();
            _childrenAddedByMounted?.ForEach(child => child.RemoveFromHierarchy());
            _childrenAddedByMounted = null;
            if (isAttached || !HasPairedMountHooks) RunMounted();
        }

        IEnumerable<ScopeItem> GetScriptItems(Scope scope) =>
            scope.GetItems()
                .Where(item => item != _templateScope)
                .SelectMany(item => item is Scope childScope ? GetScriptItems(childScope) : new[] { item });

        string GetDeclaredSlotNames() =>
            _slots == null
                ? ""
                : string.Join(" ", _slots.Where(slot => slot.Value.IsDeclared).Select(slot => slot.Key));
    }
}
#endif
