#nullable enable
using UnityEditor;

namespace Sharq.Core.Editor
{
    /// <summary>The item in Unity's status bar while Python starts in the background.</summary>
    internal static class StartProgress
    {
        static int? progressId;
        static string? currentStep;

        /// <summary>Shows the step, or removes the item if it is null.</summary>
        public static void ShowStep(string? step)
        {
            if (step == currentStep) return;
            currentStep = step;
            if (progressId != null) Progress.Remove(progressId.Value);
            progressId = step == null ? (int?)null : Progress.Start("uibridge", step, Progress.Options.Indefinite);
        }
    }
}
