// The engine's own minimal replacement for Blazor. The SDK's Razor finds components by these names and this assembly's.
using System;

namespace Microsoft.AspNetCore.Components
{
    public interface IComponent;

    public delegate void RenderFragment(Rendering.RenderTreeBuilder builder);

    public class ParameterAttribute : Attribute;

    /// <summary>Not in the engine. The SDK's Razor knows @ref and @key only where this type exists.</summary>
    public readonly struct ElementReference;
}

namespace Microsoft.AspNetCore.Components.CompilerServices
{
    public static class RuntimeHelpers
    {
        public static T TypeCheck<T>(T value) => value;
    }
}

namespace Microsoft.AspNetCore.Components.Rendering
{
    public abstract class RenderTreeBuilder
    {
        public void AddLocation(string filename, int line, int column) { }
        public abstract void OpenElement(int sequence, string elementName, object key = null);
        public abstract void OpenElement<T>(int sequence, object key = null) where T : IComponent, new();
        public abstract void CloseElement();
        public abstract void AddContent<T>(int sequence, T content);
        public abstract void AddMarkupContent(int sequence, string markupContent);
        public abstract void AddReferenceCapture<T>(int sequence, T current, Action<T> value) where T : IComponent;

        /// <summary>Only the SDK's Razor calls this, and only if it is declared here.</summary>
        public abstract void AddComponentParameter(int sequence, string parameterName, object value);
    }
}
