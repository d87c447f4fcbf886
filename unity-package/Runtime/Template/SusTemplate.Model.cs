#nullable enable
using System;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>The modifiers of <c>v-model</c>.</summary>
    [Flags]
    public enum SusModel
    {
        None = 0,
        Trim = 1,

        /// <summary>A text field writes on Enter or on blur, not on each keystroke.</summary>
        Lazy = 2,

        /// <summary>A dropdown binds the index of its choice.</summary>
        Index = 4,

        /// <summary>A dropdown binds the text of its choice, even to an integer.</summary>
        Number = 8,
    }

    // v-model.
    public static partial class SusTemplate
    {
        /// <summary>
        /// Binds <paramref name="field"/> and a value in both directions, converting between their types. If
        /// <paramref name="get"/> returns a prop, its Value is written instead of calling <paramref name="set"/>.
        /// </summary>
        public static void Model<T, TField>(
            SusComponent owner, INotifyValueChanged<TField> field, Func<T> get, Action<T> set, SusModel flags = default)
        {
            var model = new ModelTarget<T>(get, set, flags);
            var element = (VisualElement)field;
#if UNITY_EDITOR || DEBUG
            FieldState.MarkModelBound(element);
#endif
            if ((flags & SusModel.Lazy) != 0 && field is TextInputBaseField<TField> input) input.isDelayed = true;
            var lastFieldValue = field.value;
            model.BindView(owner, element, value =>
            {
                if (!model.ShouldKeepInput(field.value, value))
                    field.SetValueWithoutNotify(SusValue.To<TField>(model.ToViewValue(value)));
                lastFieldValue = field.value;
            });
            field.RegisterValueChangedCallback(evt =>
            {
                // A slider with a bound limit reports clamping as a change, synchronously or from the event queue.
                if (evt.target != element || ReactiveContext.IsBinding ||
                    IdentityComparer<TField>.AreIdentical(lastFieldValue, field.value))
                    return;
                lastFieldValue = field.value;
                using (ReactiveContext.EnterUnscoped()) model.WriteValue(lastFieldValue);
            });
        }

        /// <summary>
        /// Binds the child's <paramref name="prop"/> and a value in both directions. The child may write
        /// <paramref name="prop"/> or emit <paramref name="updateEvent"/>.
        /// </summary>
        public static void ModelProp<T, U>(
            SusComponent owner, SusComponent child, Prop<U> prop, string? updateEvent, Func<T> get, Action<T> set,
                SusModel flags = default)
        {
            var model = new ModelTarget<T>(get, set, flags);
            model.BindView(owner, child, value => model.UpdateChild(prop.Peek(), value, ((IProp)prop).SetValue));
            owner.AddWatcher(
                prop,
                (oldValue, value) =>
                    model.WriteValue(value, isInPlace: IdentityComparer<U>.AreIdentical(oldValue, value)));
            if (!string.IsNullOrEmpty(updateEvent)) On<object>(child, updateEvent!, value => model.WriteValue(value));
        }

        /// <summary>
        /// Implements <c>v-model</c> for a type that is unknown to the compiler: an input field, or else the member
        /// <paramref name="name"/>.
        /// </summary>
        public static void ModelByName<T>(
            SusComponent owner, VisualElement child, string name, Func<T> get, Action<T> set, SusModel flags = default)
        {
            bool TryBindField<TField>()
            {
                if (child is INotifyValueChanged<TField> field) Model(owner, field, get, set, flags);
                return child is INotifyValueChanged<TField>;
            }

            var isValueMember = string.Equals(name, "value", StringComparison.OrdinalIgnoreCase);
            if (isValueMember &&
                (TryBindField<T>() || TryBindField<string>() || TryBindField<bool>() || TryBindField<int>() ||
                    TryBindField<float>()))
                return;
            var model = new ModelTarget<T>(get, set, flags);
            if (MemberAccess.FindMember(child.GetType(), name) == null)
            {
                throw new ArgumentException(
                    $"v-model in {owner.GetType().Name} requires a field or property '{name}' " +
                    $"on {child.GetType().Name}.");
            }
            model.BindView(
                owner, child,
                value => model.UpdateChild(
                    SusValue.Unwrap(MemberAccess.GetValue(child, name)), value,
                    newValue => MemberAccess.SetValue(child, name, newValue)));
            if (MemberAccess.GetValue(child, name) is IProp prop)
            {
                owner.CurrentScope.AddDisposeCallback(
                    prop.AddChangeHandler(isInPlace => model.WriteValue(prop.BoxedValue, isInPlace)).Dispose);
            }
            else if (isValueMember) ListenForAnyChange(child, value => model.WriteValue(value));
            On<object>(
                child, $"update:{char.ToLowerInvariant(name[0])}{name.Substring(1)}", value => model.WriteValue(value));
        }

        static void ListenForAnyChange(VisualElement field, Action<object?> onChanged)
        {
            if (FindValueType(field) is not { } valueType) return;
            // Referencing the method through a delegate protects it from managed code stripping.
            var genericDefinition =
                new Action<VisualElement, Action<object?>>(ListenForChange<object>).Method.GetGenericMethodDefinition();
            genericDefinition.MakeGenericMethod(valueType).Invoke(null, new object[] { field, onChanged });
        }

        static void ListenForChange<TField>(VisualElement field, Action<object?> onChanged) =>
            Listen<ChangeEvent<TField>>(field, evt => onChanged(evt.newValue), SusOn.Self);
    }
}
