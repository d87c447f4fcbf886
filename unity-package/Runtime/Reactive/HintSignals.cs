#nullable enable
using System;
using System.Collections.Generic;
using System.Collections.Specialized;
using System.ComponentModel;
using System.Runtime.CompilerServices;
using System.Threading;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// Reports that plain state may have changed. A subscriber evaluates its probes, and runs only if one differs.
    /// </summary>
    internal class HintSignal : Signal { }

    /// <summary>Changes when a template handler or a <c>v-model</c> has run.</summary>
    internal static class HandlerSignal
    {
        public static readonly HintSignal Instance = new();

        static readonly List<(Probe Probe, IProp Prop)> s_pendingEdits = new();
        static bool s_isHandlerPending;

        public static void BeginHandler()
        {
            s_isHandlerPending = true;
            Instance.NotifyChange(isInPlace: false);
        }

        /// <summary>
        /// Makes <see cref="EndHandler"/> notify <paramref name="prop"/> if the probe reports a change.
        /// </summary>
        public static void AddPendingEdit(Probe probe, IProp prop) => s_pendingEdits.Add((probe, prop));

        /// <summary>Notifies again, because the handler may have read a Computed before it changed the state.</summary>
        public static void EndHandler()
        {
            s_isHandlerPending = false;
            Instance.NotifyChange(isInPlace: false);
            if (s_pendingEdits.Count == 0) return;
            var edits = s_pendingEdits.ToArray();
            s_pendingEdits.Clear();
            var notifiedProps = new HashSet<IProp>();
            foreach (var (probe, prop) in edits)
            {
                if (probe.HasChanged() && notifiedProps.Add(prop)) prop.ForceNotify();
            }
        }

        /// <summary>Ends a handler that returned early or threw an exception.</summary>
        public static void EndPendingHandler()
        {
            if (s_isHandlerPending) EndHandler();
        }
    }

    /// <summary>Forwards the change events of one object. It is subscribed only while it has subscribers.</summary>
    internal sealed class ObservableSignal : HintSignal
    {
        static readonly ConditionalWeakTable<object, ObservableSignal> s_signals = new();

        readonly object _source;
        readonly int _mainThreadId = Thread.CurrentThread.ManagedThreadId;
        readonly SynchronizationContext? _mainThreadContext = SynchronizationContext.Current;
        bool _isSubscribed;

        ObservableSignal(object source) => _source = source;

        /// <summary>Returns null if <paramref name="source"/> has no change events.</summary>
        public static ObservableSignal? Find(object? source) =>
            source is (INotifyPropertyChanged or INotifyCollectionChanged or INotifyBindablePropertyChanged)
                and not (IBoxedValue or ValueType)
                ? s_signals.GetValue(source, key => new ObservableSignal(key))
                : null;

        /// <summary>Without a subscription, any change may have been missed.</summary>
        public override void UpdateVersion()
        {
            if (!_isSubscribed) NotifyChange(isInPlace: false);
        }

        protected override void SetObserved(bool isObserved)
        {
            UpdateVersion();
            _isSubscribed = isObserved;
            if (_source is INotifyPropertyChanged properties)
            {
                if (isObserved) properties.PropertyChanged += OnChanged;
                else properties.PropertyChanged -= OnChanged;
            }
            if (_source is INotifyCollectionChanged collection)
            {
                if (isObserved) collection.CollectionChanged += OnChanged;
                else collection.CollectionChanged -= OnChanged;
            }
            if (_source is INotifyBindablePropertyChanged bindable)
            {
                if (isObserved) bindable.propertyChanged += OnBindableChanged;
                else bindable.propertyChanged -= OnBindableChanged;
            }
        }

        void OnBindableChanged(object? sender, BindablePropertyChangedEventArgs _) => OnChanged(sender, null);

        void OnChanged(object? sender, EventArgs? _)
        {
            if (Thread.CurrentThread.ManagedThreadId == _mainThreadId) NotifyChange(isInPlace: false);
            else _mainThreadContext?.Post(signal => ((Signal)signal!).NotifyChange(isInPlace: false), this);
        }
    }
}
