#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Runtime.CompilerServices;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// The user's input in a field. Only user input is transferred to a new tree: a value from the old template must
    /// not override the value from the edited template.
    /// </summary>
    internal sealed class FieldState
    {
        static readonly ConditionalWeakTable<VisualElement, FieldState> s_fields = new();

        /// <summary>The value before the first edit, and the current value, both JSON-encodable.</summary>
        public object? InitialValue, CurrentValue;
        public string? UncommittedText;

        bool _isEdited, _hasModel;

        public static void ObserveEdits(VisualElement root)
        {
            root.RegisterCallback<ChangeEvent<string>>(RecordEdit, TrickleDown.TrickleDown);
            root.RegisterCallback<ChangeEvent<bool>>(RecordEdit, TrickleDown.TrickleDown);
            root.RegisterCallback<ChangeEvent<int>>(RecordEdit, TrickleDown.TrickleDown);
            root.RegisterCallback<ChangeEvent<float>>(RecordEdit, TrickleDown.TrickleDown);
        }

        public static void MarkModelBound(VisualElement field) => s_fields.GetOrCreateValue(field)._hasModel = true;

        public static bool IsField(VisualElement element) => GetAccessors(element).Get != null;

        /// <summary>Returns null if <paramref name="element"/> is not a field that the user has edited.</summary>
        public static FieldState? CaptureField(VisualElement element)
        {
            if (GetAccessors(element).Get is not { } get) return null;
            var uncommittedText =
                element is TextField { isDelayed: true } input && input.text != (input.value ?? "") ? input.text : null;
            var isEdited = s_fields.TryGetValue(element, out var recorded) && recorded._isEdited;
            if (!isEdited && uncommittedText == null) return null;
            return new FieldState
            {
                InitialValue = isEdited ? recorded.InitialValue : get(),
                CurrentValue = get(),
                UncommittedText = uncommittedText,
            };
        }

        /// <param name="shouldWriteModel">The target of <c>v-model</c> was reset too, and must receive the
        /// value.</param>
        public void ApplyTo(VisualElement element, bool shouldWriteModel)
        {
            // States are restored only on an element of the captured type, which is a field.
            var (get, set) = GetAccessors(element);
            var state = s_fields.GetOrCreateValue(element);
            if (Json.ToText(get!()) == Json.ToText(InitialValue) && (shouldWriteModel || !state._hasModel))
                set!(CurrentValue, state._hasModel);
            (state._isEdited, state.InitialValue) = (true, InitialValue);
            if (UncommittedText != null && element is TextField input)
                ((input.textEdition as INotifyValueChanged<string>) ?? input).SetValueWithoutNotify(UncommittedText);
        }

        static void RecordEdit<T>(ChangeEvent<T> evt)
        {
            if (evt.target is not VisualElement element || element is TextElement) return;
            var state = s_fields.GetOrCreateValue(element);
            if (!state._isEdited)
                (state._isEdited, state.InitialValue) = (true, PropState.EncodeValue(evt.previousValue));
        }

        static (Func<object?>? Get, Action<object?, bool>? Set) GetAccessors(VisualElement element) => element switch
        {
            TextElement or AbstractProgressBar => default,
            INotifyValueChanged<string> field => GetAccessors(field),
            INotifyValueChanged<bool> field => GetAccessors(field),
            INotifyValueChanged<int> field => GetAccessors(field),
            INotifyValueChanged<float> field => GetAccessors(field),
            _ => default,
        };

        static (Func<object?>, Action<object?, bool>) GetAccessors<T>(INotifyValueChanged<T> field)
        {
            void SetValue(object? value, bool shouldNotify)
            {
                if (shouldNotify) field.value = SusValue.To<T>(value);
                else field.SetValueWithoutNotify(SusValue.To<T>(value));
            }

            return (() => PropState.EncodeValue(field.value), SetValue);
        }
    }
}
#endif
