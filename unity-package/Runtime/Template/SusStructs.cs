#nullable enable
using System;
using System.Collections;
using System.Linq;
using System.Reflection;

namespace Sharq.Core
{
    /// <summary>
    /// For generated code: assigns a member of an owner that may be a struct, and stores the modified copy. A statement
    /// that stores it would not compile for a read-only owner of a class type, so this finds the storage by name.
    /// </summary>
    public static class SusStructs
    {
        const BindingFlags DeclaredFlags = MemberAccess.DeclaredInstanceFlags | BindingFlags.Static;

        /// <summary>Calls <paramref name="storeCopy"/> only if <paramref name="owner"/> is a struct.</summary>
        public static void EditOwner<T>(T owner, Func<T, T> edit, Action<T> storeCopy)
        {
            var copy = edit(owner);
            try
            {
                if (typeof(T).IsValueType) storeCopy(copy);
            }
            catch (InvalidOperationException) when (Equals(owner, copy))
            {
                // The assigned member is a prop, so a read-only struct needs no write.
            }
        }

        /// <summary>For the interpreter: binds only if <paramref name="value"/> is a struct.</summary>
        public static T RequireStruct<T>(T value) where T : struct => value;

        /// <summary>
        /// Writes <paramref name="value"/> at the end of <paramref name="steps"/>, and stores each struct on the way
        /// back into its owner. Returns <paramref name="root"/> if it is a modified struct, and otherwise null.
        /// </summary>
        /// <param name="steps">Each is the name of a member, or an array with one index or key.</param>
        public static object? WritePath(object root, object? value, object?[] steps) =>
            WriteSteps(root, value, steps, 0) ? root : null;

        /// <summary>Stores the result of <see cref="WritePath"/> for the item of a loop.</summary>
        public static void WriteItem<T>(SusRow<T> row, object? modifiedItem)
        {
            if (modifiedItem != null) WriteStep(row.ReadSource()!, new object[] { row.Index }, modifiedItem);
        }

        /// <summary>Rejects the result of <see cref="WritePath"/> for a root that has no storage.</summary>
        public static void RejectCopy(string name, object? modifiedRoot)
        {
            if (modifiedRoot != null) throw CreateWriteError(name);
        }

        static bool WriteSteps(object owner, object? value, object?[] steps, int stepIndex)
        {
            var step = steps[stepIndex];
            var isLastStep = stepIndex == steps.Length - 1;
            if (owner is IBoxedValue reactive)
            {
                var innerIndex = step is "Value" ? stepIndex + 1 : stepIndex;
                var inner = innerIndex == steps.Length ? value : reactive.BoxedValue;
                if (innerIndex == steps.Length || WriteSteps(inner!, value, steps, innerIndex))
                    (owner as IProp ?? throw CreateWriteError(owner.GetType().Name)).SetValue(inner);
                else (owner as IProp)?.ForceNotify();
                return false;
            }
            var current = isLastStep ? value : ReadStep(owner, step);
            if (!isLastStep && !WriteSteps(current!, value, steps, stepIndex + 1)) return false;
            WriteStep(owner, step, current);
            return owner is ValueType;
        }

        static object? ReadStep(object owner, object? step) => (owner, step) switch
        {
            (_, string name) => MemberAccess.ReadMember(owner, FindMember(owner, name)),
            (IDictionary map, object[] key) => map[key[0]],
            (IList list, object[] index) => list[Convert.ToInt32(index[0])],
            _ => throw CreateWriteError(owner.GetType().Name),
        };

        static void WriteStep(object owner, object? step, object? value)
        {
            switch (owner, step is string name ? FindMember(owner, name) : step)
            {
                case (_, FieldInfo { IsInitOnly: false, IsLiteral: false } field):
                    field.SetValue(owner, value);
                    break;
                case (_, PropertyInfo { SetMethod: { } setter } property)
                    when !setter.IsPrivate || owner is SusComponent:
                    property.SetValue(owner, value);
                    break;
                case (IDictionary { IsReadOnly: false } map, object[] key):
                    map[key[0]] = value;
                    break;
                case (IList { IsReadOnly: false } list, object[] index):
                    list[Convert.ToInt32(index[0])] = value;
                    break;
                default: throw CreateWriteError(step as string ?? owner.GetType().Name);
            }
        }

        /// <summary>Returns null for an explicit interface implementation, which has another name.</summary>
        static MemberInfo? FindMember(object owner, string name) =>
            MemberAccess.GetInheritanceChain(owner.GetType())
                .SelectMany(type => type.GetMember(name, MemberTypes.Field | MemberTypes.Property, DeclaredFlags))
                .FirstOrDefault();

        static InvalidOperationException CreateWriteError(string name) => new(
            $"A template cannot write to '{name}': it is read-only, or code stripping removed its setter. " +
            "Make it writable, and mark the setter [Preserve].");
    }
}
