#nullable enable
using System;

namespace Sharq.Core
{
    /// <summary>
    /// Names the style sheets of a component in <c>Resources/SusRuntime</c>. Without it, they have the name of the
    /// class without its namespace.
    /// </summary>
    [AttributeUsage(AttributeTargets.Class, Inherited = false)]
    [UnityEngine.Scripting.Preserve]
    public sealed class SusStyleSheetsAttribute : Attribute
    {
        public SusStyleSheetsAttribute(string name) => Name = name;

        public string Name { get; }
    }
}
