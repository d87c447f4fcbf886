using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.UIElements
{
    public partial class BasePopupField<TValueType, TValueChoice>
    {
        List<TValueChoice> options = new List<TValueChoice>();

        public string text => value?.ToString() ?? "";

        public virtual List<TValueChoice> choices
        {
            get => options;
            set
            {
                options = value ?? throw new ArgumentNullException(nameof(value));
                SetValueWithoutNotify(rawValue);
            }
        }
    }

    public partial class PopupField<T>
    {
        int selectedChoice = -1;

        public int index
        {
            get => selectedChoice;
            set
            {
                if (value == selectedChoice) return;
                var choice = value >= 0 && value < choices.Count ? choices[value] : default;
                this.value = choice;
                selectedChoice = choices.IndexOf(choice);
            }
        }

        public override void SetValueWithoutNotify(T newValue)
        {
            selectedChoice = choices.IndexOf(newValue);
            base.SetValueWithoutNotify(newValue);
        }
    }

    public partial class EnumField
    {
        Type enumType;

        public EnumField() : this(null, null) { }
        public EnumField(Enum defaultValue) : this(null, defaultValue) { }

        public EnumField(string label, Enum defaultValue = null)
        {
            Start();
            this.label = label;
            if (defaultValue != null) Init(defaultValue);
        }

        /// <summary>Until Init has set the enum type, the field has no text and no menu, regardless of its value.</summary>
        public string text => enumType?.IsInstanceOfType(value) == true ? value.ToString() : "";

        public void Init(Enum defaultValue) => Init(defaultValue, false);

        public void Init(Enum defaultValue, bool includeObsoleteValues)
        {
            enumType = (defaultValue ?? throw new ArgumentNullException(nameof(defaultValue))).GetType();
            SetValueWithoutNotify(defaultValue);
        }
    }

    public partial class RadioButtonGroup
    {
        VisualElement choiceContainer, childContainer;

        public override VisualElement contentContainer => childContainer ?? this;

        public IEnumerable<string> choices
        {
            get => Buttons.Select(button => button.text).ToList();
            set
            {
                var texts = value?.ToList() ?? new List<string>();
                choiceContainer.Clear();
                foreach (var text in texts) choiceContainer.AddPart(new RadioButton { text = text });
                SetValueWithoutNotify(this.value);
            }
        }

        List<RadioButton> Buttons => this.Query<RadioButton>().ToList();

        public override void SetValueWithoutNotify(int newValue)
        {
            base.SetValueWithoutNotify(newValue);
            var index = 0;
            foreach (var button in Buttons) button.SetValueWithoutNotify(index++ == newValue);
        }

        partial void Construct()
        {
            choiceContainer = Input.AddPart(new VisualElement());
            childContainer = Input.AddPart(new VisualElement());
            value = -1;
            RegisterCallback<AttachToPanelEvent>(_ => SetValueWithoutNotify(value));
            Input.RegisterCallback<ChangeEvent<bool>>(change =>
            {
                if (!change.newValue || !(change.target is RadioButton button)) return;
                value = Buttons.IndexOf(button);
                change.StopPropagation();
            });
        }
    }

    public partial class ToggleButtonGroup
    {
        public override VisualElement contentContainer => Input ?? this;

        partial void Construct() => SetValueWithoutNotify(new ToggleButtonGroupState(0, 64));
    }

    public partial struct ToggleButtonGroupState
    {
        ulong bits;

        public ToggleButtonGroupState(ulong optionsBitMask, int length) => (bits, this.length) = (optionsBitMask, length);
        public int length { get; set; }
        (ulong, int) Key => (bits, length);

        public bool this[int index]
        {
            get => (bits >> index & 1) != 0;
            set => bits = value ? bits | 1ul << index : bits & ~(1ul << index);
        }

        public override string ToString() => Convert.ToString((long)bits, 2).PadLeft(length, '0');
    }
}
