#nullable enable
using System;
using UnityEngine;

namespace Sharq.Core
{
    /// <summary>Keeps a handler subscribed to a C# event while its scope is active.</summary>
    internal sealed class Subscription : ScopeItem
    {
        readonly Action _add, _remove;
        bool _isSubscribed;

        public Subscription(Action add, Action remove)
        {
            _add = add ?? throw new ArgumentNullException(nameof(add));
            _remove = remove ?? throw new ArgumentNullException(nameof(remove));
        }

        public override void SyncState() => SetSubscribed(Parent!.State == ScopeState.Active);

        protected override void OnDisposed() => SetSubscribed(false);

        void SetSubscribed(bool isSubscribed)
        {
            if (_isSubscribed == isSubscribed) return;
            _isSubscribed = isSubscribed;
            try
            {
                using (ReactiveContext.EnterUntracked()) (isSubscribed ? _add : _remove)();
            }
            catch (Exception exception)
            {
                Debug.LogException(exception);
            }
        }
    }
}
