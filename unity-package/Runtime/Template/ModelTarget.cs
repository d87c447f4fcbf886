#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>The target expression of <c>v-model</c>, and the conversions between it and its view.</summary>
    internal sealed class ModelTarget<T>
    {
        readonly Func<T> _get;
        readonly Action<T> _set;
        readonly SusModel _flags;

        /// <summary>Notified when the view may differ from an unchanged model.</summary>
        readonly Signal _viewSignal = new();

        // BindView assigns this before any other method is called.
        VisualElement _view = null!;
        object? _lastValue;
        bool _isUpdatingChild;

        public ModelTarget(Func<T> get, Action<T> set, SusModel flags) => (_get, _set, _flags) = (get, set, flags);

        Type ValueType => _get() is IProp prop ? prop.ValueType : typeof(T);

        /// <summary>
        /// Calls <paramref name="updateView"/> when the model changes, and also after each write and loss of focus,
        /// because the model may have rejected the input.
        /// </summary>
        public void BindView(SusComponent owner, VisualElement view, Action<object?> updateView)
        {
            _view = view;
            view.RegisterCallback<FocusOutEvent>(_ => _viewSignal.NotifyChange(isInPlace: false));
            Effect? effect = null;
            effect = new Effect(() =>
            {
                _viewSignal.TrackRead();
                var value = SusValue.Unwrap(_get());
                using (ReactiveContext.EnterBinding(effect!.HasInPlaceChange)) updateView(value);
                _lastValue = value;
            });
            owner.CurrentScope.AddItem(effect);
        }

        /// <summary>Whether <paramref name="viewValue"/> is unfinished input, such as "1.", "a " or "-".</summary>
        public bool ShouldKeepInput(object? viewValue, object? value)
        {
            var isTyping = _view is not (DropdownField or TextField { isDelayed: true }) &&
                _view.focusController?.focusedElement is VisualElement focused &&
                (focused == _view || _view.Contains(focused));
            return isTyping && Equals(value, TryConvert(viewValue, out var converted) ? converted : _lastValue);
        }

        public object? ToViewValue(object? value)
        {
            if (GetIndexedChoices() is not { } choices) return value;
            var index = value == null ? -1 : SusValue.To<int>(value);
            return index >= 0 && index < choices.Count ? choices[index] : null;
        }

        /// <summary>
        /// Assigns <paramref name="value"/> to the child, and ignores the resulting change notification.
        /// </summary>
        public void UpdateChild(object? viewValue, object? value, Action<object?> assign)
        {
            if (viewValue is string && ShouldKeepInput(viewValue, value)) return;
            _isUpdatingChild = true;
            try
            {
                assign(value);
            }
            finally
            {
                _isUpdatingChild = false;
            }
        }

        /// <summary>
        /// Ignores a <paramref name="viewValue"/> that does not convert to the target type, such as "-" for a number.
        /// </summary>
        public void WriteValue(object? viewValue, bool isInPlace = false)
        {
            if (_isUpdatingChild) return;
            _viewSignal.NotifyChange(isInPlace: false);
            using var _ = ReactiveContext.EnterUntracked(isInPlace);
            if (InputBlocker.IsBlocked(_view) || !TryConvert(viewValue, out var value)) return;
            if (_get() is IProp prop) prop.SetValue(value);
            else _set((T)value!);
        }

        bool TryConvert(object? viewValue, out object? value)
        {
            if (GetIndexedChoices() != null) viewValue = ((DropdownField)_view).index;
            else if ((_flags & SusModel.Trim) != 0 && viewValue is string text) viewValue = text.Trim();
            return ValueConverter.TryConvertValue(ValueType, viewValue, out value);
        }

        /// <summary>
        /// Returns the choices of a dropdown whose model is an index: an integer, unless every choice is one too.
        /// </summary>
        List<string>? GetIndexedChoices()
        {
            if (_view is not DropdownField { choices: var choices } || (_flags & SusModel.Number) != 0) return null;
            if ((_flags & SusModel.Index) != 0) return choices;
            var type = Nullable.GetUnderlyingType(ValueType) ?? ValueType;
            if (type.IsEnum || Type.GetTypeCode(type) is < TypeCode.SByte or > TypeCode.UInt64) return null;
            var hasIntegerChoices = choices.Count > 0 && choices.TrueForAll(
                choice => long.TryParse(choice, NumberStyles.Integer, CultureInfo.InvariantCulture, out _));
            return hasIntegerChoices ? null : choices;
        }
    }
}
