#nullable enable
using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>The base class of every <c>.sharq</c> component. This file implements the lifecycle.</summary>
    public abstract partial class SusComponent : VisualElement
    {
        const long UpdateIntervalMs = 16;
        const int MaxRecursionDepth = 200;

        static readonly Queue<SusComponent> s_attachQueue = new();
        static readonly Dictionary<(Type, string), bool> s_overriddenHooks = new();
        static bool s_isProcessingAttachQueue;

        readonly Scope _rootScope;
        readonly SusComponent? _creator;
        Scope? _attachScope, _mountScope;
        UpdateQueue? _queue;
        List<WatchHandle>? _detachHandles;
        bool _isAttachPending, _hasStaleEffects, _isUnmountPending;

        protected SusComponent()
        {
            (_rootScope, _creator) = (new Scope(this), ReactiveContext.Scope?.Component);
            var ancestor = _creator;
            while (ancestor != null && ancestor.GetType() != GetType()) ancestor = ancestor._creator;
            RecursionDepth = ancestor == null ? 0 : ancestor.RecursionDepth + 1;
            if (RecursionDepth > MaxRecursionDepth)
                throw new InvalidOperationException(
                    $"{GetType().Name} contains itself {MaxRecursionDepth} levels deep. " +
                    "End the recursion with a v-if or v-for.");
            AddToClassList("sus-component");
            if (StyleRootClass is { } rootClass) AddToClassList(rootClass);
            RegisterCallback<AttachToPanelEvent>(OnAttach);
            RegisterCallback<DetachFromPanelEvent>(OnDetach);
            RegisterInstance();
            using (ReactiveContext.EnterScope(_rootScope))
            {
                Created();
                BeforeMounted();
#if UNITY_EDITOR || DEBUG
                BuildReloadable();
#else
                Build();
#endif
            }
            LoadCompanionStyleSheets();
        }

        /// <summary>Raised once, after the first <see cref="Mounted"/>.</summary>
        public event Action? MountCompleted;

        public bool IsMounted { get; private set; }

        /// <summary>While true, a detach is treated as part of a move, and disposes no bindings.</summary>
        protected virtual bool IsRelocating => false;

        /// <summary>
        /// For generated code: the class that replaces <c>:root</c> as an ancestor in the component's sheets. Build
        /// adds it too, for hot reload. A subclass with its own Build inherits the sheets, and so also this class.
        /// </summary>
        protected virtual string? StyleRootClass => null;

        /// <summary>
        /// False until the first layout after an attach. Before that, a transition has no start values.
        /// </summary>
        internal bool CanAnimate { get; private set; }

        /// <summary>
        /// The number of enclosing components of the same class. If it is positive, conditions and loops are deferred
        /// until the attach: evaluated with default props instead of the parent's, they could recurse infinitely.
        /// </summary>
        internal int RecursionDepth { get; }

        /// <summary>
        /// The display value to restore when the root's <c>v-if</c> becomes true. Null while it is true.
        /// </summary>
        internal StyleEnum<DisplayStyle>? SavedDisplay { get; set; }

        /// <summary>
        /// The scope of new bindings: the row, branch or slot content being built, or else the component.
        /// </summary>
        internal Scope CurrentScope => ReactiveContext.Scope?.Component == this ? ReactiveContext.Scope : _rootScope;

        bool HasPairedMountHooks => OverridesHook(nameof(Mounted)) && OverridesHook(nameof(Unmounted));

        protected abstract void Build();

        /// <summary>
        /// Called after the field initializers. Children, ancestors and the parent's props are not available yet.
        /// </summary>
        protected virtual void Created() { }

        protected virtual void BeforeMounted() { }

        /// <summary>
        /// Called on each attach to a panel. Bindings and watchers created here are disposed at the next detach.
        /// </summary>
        protected virtual void Attached() { }

        /// <summary>
        /// Called on the first tick after the first attach. If the class also overrides <see cref="Unmounted"/>, the
        /// two alternate: this is called after every attach.
        /// </summary>
        protected virtual void Mounted() { }

        /// <summary>Called every 16 ms while attached.</summary>
        protected virtual void Updated() { }

        protected virtual void BeforeUnmounted() { }

        protected virtual void Detached() { }

        protected virtual void Unmounted() { }

        // Implemented by hot reload, in the builds that include it.
        partial void RegisterInstance();

        partial void RecordRootOverrides();

        partial void ApplyPendingEdits();

        internal void EnqueueEffect(Effect effect)
        {
            _hasStaleEffects |= effect.Mode == FlushMode.PreLayout;
            _queue?.EnqueueEffect(effect);
        }

        internal void DisposeOnDetach(WatchHandle? handle)
        {
            // A ScopeItem is suspended instead, because it can be resumed.
            if (handle is null or ScopeItem) return;
            (_detachHandles ??= new List<WatchHandle>()).Add(handle);
        }

        internal void EnsureMounted()
        {
            if (_queue == null || _isUnmountPending || (IsMounted && !HasPairedMountHooks)) return;
            RunMounted();
            if (IsMounted) return;
            IsMounted = true;
            using (ReactiveContext.EnterScope(_rootScope)) InvokeAndLogErrors(MountCompleted);
            if (OverridesHook(nameof(Updated))) schedule.Execute(Updated).Every(UpdateIntervalMs);
        }

        internal void EnableTransitions() => CanAnimate = _queue != null;

        /// <summary>Runs this component's stale bindings synchronously.</summary>
        internal void FlushBindings()
        {
            _hasStaleEffects = true;
            for (var iteration = 0; _hasStaleEffects && iteration < UpdateQueue.MaxIterations; iteration++)
            {
                _hasStaleEffects = false;
                _rootScope.SyncState();
            }
        }

        void OnAttach(AttachToPanelEvent evt)
        {
            (_queue, _isAttachPending) = (UpdateQueue.GetOrCreate(evt.destinationPanel), true);
            s_attachQueue.Enqueue(this);
            // FinishAttach may attach more components. Iterate instead of recursing, because WebGL's stack is small.
            if (s_isProcessingAttachQueue) return;
            s_isProcessingAttachQueue = true;
            try
            {
                while (s_attachQueue.Count > 0) s_attachQueue.Dequeue().FinishAttach();
            }
            finally
            {
                s_isProcessingAttachQueue = false;
            }
        }

        void FinishAttach()
        {
            if (!_isAttachPending) return;
            using var _ = ReactiveContext.EnterUnscoped();
            RecordRootOverrides();
            _hasStaleEffects = false;
            _rootScope.SetMaxState(ScopeState.Active);
            if (_hasStaleEffects) FlushBindings();
            ApplyPendingEdits();
            if (!_isAttachPending) return;
            _isAttachPending = false;
            _queue!.EnqueueAttachedComponent(this);
            RunAttached();
        }

        void OnDetach(DetachFromPanelEvent evt)
        {
            var wasAttached = _queue != null && !_isAttachPending;
            (_queue, _isAttachPending, CanAnimate) = (null, false, false);
            using var _ = ReactiveContext.EnterUnscoped();
            if (wasAttached) RunDetached(shouldSuspend: true);
            else _rootScope.SetMaxState(ScopeState.Suspended);
        }

        void RunAttached()
        {
            var isNewAttachment = _attachScope == null;
            using var _ = ReactiveContext.EnterScope(_attachScope ??= new Scope(_rootScope));
            if (isNewAttachment) WatchBindableProps();
            InvokeAndLogErrors(Attached);
        }

        void RunMounted()
        {
            _mountScope?.Dispose();
            _isUnmountPending = true;
            using var _ = ReactiveContext.EnterScope(_mountScope = new Scope(_rootScope));
#if UNITY_EDITOR || DEBUG
            InvokeAndLogErrors(MountReloadable);
#else
            InvokeAndLogErrors(Mounted);
#endif
        }

        void RunDetached(bool shouldSuspend)
        {
            InvokeAndLogErrors(BeforeUnmounted);
            if (!IsRelocating)
            {
                _attachScope?.Dispose();
                _attachScope = null;
                if (shouldSuspend) SuspendBindings();
            }
            InvokeAndLogErrors(Detached);
            var shouldUnmount = _isUnmountPending || !HasPairedMountHooks;
            _isUnmountPending = false;
            if (shouldUnmount) InvokeAndLogErrors(Unmounted);
        }

        void SuspendBindings()
        {
            _rootScope.SetMaxState(ScopeState.Suspended);
            var handles = _detachHandles;
            _detachHandles = null;
            handles?.ForEach(handle => InvokeAndLogErrors(handle.Dispose));
        }

        /// <summary>An exception in one component must not abort the tick or the attach of the others.</summary>
        static void InvokeAndLogErrors(Action? hook)
        {
            try
            {
                hook?.Invoke();
            }
            catch (Exception exception)
            {
                Debug.LogException(exception);
            }
        }

        bool OverridesHook(string methodName)
        {
            var key = (GetType(), methodName);
            if (s_overriddenHooks.TryGetValue(key, out var hasOverride)) return hasOverride;
            return s_overriddenHooks[key] = FindDeclaringType(GetType(), methodName) != typeof(SusComponent);
        }

        /// <summary>
        /// Returns the class that declares the implementation of <paramref name="methodName"/> used by
        /// <paramref name="type"/>.
        /// </summary>
        internal static Type? FindDeclaringType(Type type, string methodName) =>
            type.GetMethod(methodName, BindingFlags.Instance | BindingFlags.NonPublic, null, Type.EmptyTypes, null)
                ?.DeclaringType;
    }
}
