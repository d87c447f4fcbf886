using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Globalization;

namespace UnityEngine.UIElements
{
    public partial class BaseField<TValueType> : INotifyValueChanged<TValueType>
    {
        internal BaseField() : this(null, null) { }

        protected BaseField(string label, VisualElement visualInput)
        {
            Start();
            focusable = true;
            Input = AddPart(visualInput ?? new VisualElement(), "unity-base-field__input");
            this.label = label;
        }

        public Label labelElement { get; } = new Label { isPart = true };
        protected TValueType rawValue { get; set; }
        internal VisualElement Input { get; }

        public string label
        {
            get => labelElement.text;
            set
            {
                labelElement.text = value;
                if (string.IsNullOrEmpty(value)) labelElement.RemoveFromHierarchy();
                else if (!Contains(labelElement)) hierarchy.Insert(0, labelElement);
            }
        }

        public virtual TValueType value
        {
            get => rawValue;
            set
            {
                if (EqualityComparer<TValueType>.Default.Equals(rawValue, value)) return;
                var previous = rawValue;
                SetValueWithoutNotify(value);
                if (panel != null) SendChange(previous, rawValue);
            }
        }

        public virtual void SetValueWithoutNotify(TValueType newValue) => rawValue = newValue;
    }

    public partial class TextInputBaseField<TValueType>
    {
        TextElement textElement;

        public ITextEdition textEdition => textElement;
        public ITextSelection textSelection => textElement;
        public string text => textElement.text;

        public override void SetValueWithoutNotify(TValueType newValue)
        {
            base.SetValueWithoutNotify(newValue);
            textElement.SetTextSilently(TruncateText(Convert.ToString(newValue, CultureInfo.InvariantCulture)));
        }

        internal void TypeText(string typedText)
        {
            if (isReadOnly || TruncateText(typedText) == text) return;
            using var input = InputEvent.GetPooled(text, TruncateText(typedText));
            textElement.SetTextSilently(input.newData);
            input.target = this;
            SendEvent(input);
            if (!isDelayed) CommitText();
        }

        internal void CommitText()
        {
            var converter = TypeDescriptor.GetConverter(typeof(TValueType));
            if (converter.IsValid(text)) value = (TValueType)converter.ConvertFromInvariantString(text);
        }

        string TruncateText(string fullText) => maxLength >= 0 && fullText?.Length > maxLength ? fullText.Substring(0, maxLength) : fullText;

        partial void Construct()
        {
            textElement = Input.AddPart(new TextElement());
            (maxLength, maskChar) = (-1, '*');
            selectAllOnFocus = selectAllOnMouseUp = doubleClickSelectsWord = tripleClickSelectsLine = emojiFallbackSupport = true;
            verticalScrollerVisibility = ScrollerVisibility.Hidden;
            SetValueWithoutNotify(default);
            RegisterCallback<FocusOutEvent>(_ =>
            {
                if (isDelayed) CommitText();
            });
        }
    }

    public partial class TextField
    {
        partial void Construct() => SetValueWithoutNotify("");
    }

    public partial class BaseBoolField
    {
        Label caption;

        public string text
        {
            get => caption?.text;
            set
            {
                if (caption != null || !string.IsNullOrEmpty(value)) (caption ??= Input.AddPart(new Label())).text = value;
            }
        }

        protected virtual void ToggleValue() => value = !value;

        partial void Construct()
        {
            this.AddManipulator(new Clickable(ToggleValue));
            RegisterCallback<NavigationSubmitEvent>(submit =>
            {
                ToggleValue();
                submit.StopPropagation();
            });
        }
    }

    public partial class RadioButton
    {
        protected override void ToggleValue() => value = true;
    }

    public partial class BaseSlider<TValueType> where TValueType : IComparable<TValueType>
    {
        TValueType low, high = (TValueType)Convert.ChangeType(10, typeof(TValueType));

        public override TValueType value { get => base.value; set => base.value = ClampValue(value); }

        // Moving a limit beyond the value clamps the value, and sends a ChangeEvent.
        public TValueType lowValue
        {
            get => low;
            set
            {
                low = value;
                this.value = rawValue;
            }
        }

        public TValueType highValue
        {
            get => high;
            set
            {
                high = value;
                this.value = rawValue;
            }
        }

        public override void SetValueWithoutNotify(TValueType newValue) => base.SetValueWithoutNotify(ClampValue(newValue));

        TValueType ClampValue(TValueType requested)
        {
            var sorted = new[] { low, requested, high };
            Array.Sort(sorted);
            return sorted[1];
        }
    }

    public partial class MinMaxSlider
    {
        float low = float.MinValue, high = float.MaxValue;

        public MinMaxSlider() : this(null) { }
        public MinMaxSlider(float minValue, float maxValue, float minLimit, float maxLimit) : this(null, minValue, maxValue, minLimit, maxLimit) { }

        public MinMaxSlider(string label, float minValue = 0, float maxValue = 10, float minLimit = float.MinValue, float maxLimit = float.MaxValue)
        {
            Start();
            (this.label, low, high) = (label, minLimit, maxLimit);
            value = new Vector2(minValue, maxValue);
        }

        public override Vector2 value { get => base.value; set => base.value = ClampValue(value); }
        public float minValue { get => value.x; set => this.value = new Vector2(value, maxValue); }
        public float maxValue { get => value.y; set => this.value = new Vector2(minValue, value); }
        public float lowLimit { get => low; set => SetLimits(value, high); }
        public float highLimit { get => high; set => SetLimits(low, value); }
        public float range => high - low;

        public override void SetValueWithoutNotify(Vector2 newValue) => base.SetValueWithoutNotify(ClampValue(newValue));

        void SetLimits(float newLow, float newHigh)
        {
            if (newLow > newHigh) throw new ArgumentException("lowLimit must not exceed highLimit.");
            (low, high) = (newLow, newHigh);
            value = rawValue;
        }

        Vector2 ClampValue(Vector2 requested) =>
            new Vector2(Mathf.Clamp(requested.x, low, Mathf.Min(requested.y, high)), Mathf.Clamp(requested.y, Mathf.Min(requested.x, high), high));
    }

    public partial class AbstractProgressBar : INotifyValueChanged<float>
    {
        float currentValue;
        Label caption;

        public string title { get => caption.text; set => caption.text = value; }

        public virtual float value
        {
            get => currentValue;
            set
            {
                var previous = currentValue;
                currentValue = value;
                if (!previous.Equals(value)) SendChange(previous, value);
            }
        }

        public void SetValueWithoutNotify(float newValue) => currentValue = newValue;

        partial void Construct()
        {
            highValue = 100;
            caption = AddPart(new Label(), "unity-progress-bar__title");
        }
    }

    public partial class Scroller
    {
        public Scroller() : this(0, 0, null) { }

        public Scroller(float lowValue, float highValue, Action<float> valueChanged, SliderDirection direction = SliderDirection.Vertical)
        {
            Start();
            this.direction = direction;
            this.valueChanged = valueChanged;
            slider = AddPart(new Slider(lowValue, highValue));
            slider.RegisterValueChangedCallback(change => this.valueChanged?.Invoke(change.newValue));
        }

        public float value { get => slider.value; set => slider.value = value; }
        public float lowValue { get => slider.lowValue; set => slider.lowValue = value; }
        public float highValue { get => slider.highValue; set => slider.highValue = value; }
    }
}
