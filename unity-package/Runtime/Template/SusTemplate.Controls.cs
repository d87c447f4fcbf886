#nullable enable
using System;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    // Attributes of a control that depend on each other.
    public static partial class SusTemplate
    {
        /// <summary>Sets both limits, in an order in which they do not cross: that would throw.</summary>
        public static void SetLimits(MinMaxSlider slider, Vector2 limits)
        {
            if (limits.x > slider.highLimit) slider.highLimit = limits.y;
            slider.lowLimit = limits.x;
            slider.highLimit = limits.y;
        }

        /// <summary>
        /// Applies a static value that depends on bound limits or choices. It is applied again after each change of
        /// the dependencies of <paramref name="read"/>, until <paramref name="tryApply"/> returns true.
        /// </summary>
        public static void BindUntilAccepted<T>(SusComponent owner, Func<T> read, Func<T, bool> tryApply)
        {
            var isAccepted = false;
            owner.CurrentScope.AddItem(new Effect(() =>
            {
                if (isAccepted) return;
                var value = read();
                using (ReactiveContext.EnterBinding(isInPlaceChange: false)) isAccepted = tryApply(value);
            }));
        }
    }
}
