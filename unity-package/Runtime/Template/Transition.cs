#nullable enable
using System;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>Applies to an element the sequence of USS classes of an enter or leave transition.</summary>
    internal sealed class Transition
    {
        const string ClassPrefix = "sus-transition-";
        const long StartDelayMs = 16, EndDelayMs = 216;

        readonly VisualElement _element;
        IVisualElementScheduledItem? _startTimer, _endTimer;
        string? _phaseClass;
        InputBlocker? _inputBlocker;

        Transition(VisualElement element) => _element = element;

        public static Transition? TryCreate(VisualElement? element, string? name)
        {
            if (element == null || name is null or "" or "none") return null;
            element.AddToClassList($"{ClassPrefix}-{name}");
            return new Transition(element);
        }

        public void PlayEnter(bool shouldAnimate) => PlayPhase("enter", shouldAnimate, null);

        public void PlayLeave(bool shouldAnimate, Action? onRemoved)
        {
            PlayPhase("leave", shouldAnimate, _element.RemoveFromHierarchy + onRemoved);
            if (shouldAnimate) _inputBlocker = new InputBlocker(_element);
        }

        void PlayPhase(string phase, bool shouldAnimate, Action? onFinished)
        {
            void FinishPhase()
            {
                StopPhase();
                onFinished?.Invoke();
            }

            if (!shouldAnimate)
            {
                FinishPhase();
                return;
            }
            StopPhase();
            _phaseClass = ClassPrefix + phase;
            _element.AddToClassList(_phaseClass + "-from");
            _element.AddToClassList(_phaseClass + "-active");
            _startTimer = _element.schedule.Execute(ApplyTargetClass).StartingIn(StartDelayMs);
            _endTimer = _element.schedule.Execute(FinishPhase).StartingIn(EndDelayMs);
        }

        void ApplyTargetClass()
        {
            _element.RemoveFromClassList(_phaseClass + "-from");
            _element.AddToClassList(_phaseClass + "-to");
        }

        void StopPhase()
        {
            if (_phaseClass == null) return;
            _inputBlocker?.Dispose();
            _inputBlocker = null;
            _startTimer!.Pause();
            _endTimer!.Pause();
            foreach (var suffix in new[] { "-from", "-active", "-to" })
                _element.RemoveFromClassList(_phaseClass + suffix);
            _phaseClass = null;
        }
    }
}
