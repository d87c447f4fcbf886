#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// Transfers state across a template reload. Players have no Python, so this matching is implemented in C#.
    /// </summary>
    internal static class StateTransfer
    {
        static readonly Func<ElementState, object>[] s_matchKeySelectors =
        {
            state => (state.TypeName, state.Element.name, state.RowKey, state.ContainerName, state.Fingerprint),
            state => (state.TypeName, state.Element.name, state.RowKey, state.Fingerprint),
            state => (state.TypeName, state.Element.name, state.RowKey, state.ContainerName),
            state => (state.TypeName, state.Element.name, state.RowKey),
        };

        public static void TransferState(List<ElementState> oldStates, VisualElement parent)
        {
            SusComponent.FlushPanel(parent.panel);
            if (!oldStates.Exists(HasAnyState)) return;
            var (unmatchedOld, newStates) =
                (oldStates.ToList(), ElementState.CaptureChildren(parent, isRecursive: false));
            var matches = new Dictionary<ElementState, ElementState>();
            foreach (var keySelector in s_matchKeySelectors)
            {
                var candidates = newStates.Except(matches.Values).ToLookup(keySelector);
                foreach (var group in unmatchedOld.Except(matches.Keys).ToLookup(keySelector))
                {
                    foreach (var (oldState, newState) in group.Zip(candidates[group.Key], (a, b) => (a, b)))
                        matches[oldState] = newState;
                }
            }
            // An element that the template did not create still has its state.
            foreach (var (oldState, newState) in matches.Where(pair => pair.Key.Element != pair.Value.Element))
            {
                oldState.ApplyTo(newState.Element, (prop, value) => prop.SetValue(value), isAfterDomainReload: false);
                TransferState(oldState.Children, newState.Element);
            }
        }

        static bool HasAnyState(ElementState state) => state.HasState || state.Children.Exists(HasAnyState);
    }
}
#endif
