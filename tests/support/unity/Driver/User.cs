using System;
using System.Reflection;
using UnityEngine;
using UnityEngine.UIElements;

namespace UnityDouble
{
    /// <summary>Sends the events that a player's input would cause.</summary>
    public static class User
    {
        public static void Click(VisualElement element, MouseButton button = MouseButton.LeftMouse, EventModifiers modifiers = EventModifiers.None)
        {
            void InitializePointerEvent<T>(T evt, EventBase mouseEvent) where T : PointerEventBase<T>, new() =>
                (evt.button, evt.clickCount, evt.modifierKeys, evt.compatibilityMouseEvent) = ((int)button, 1, modifiers, mouseEvent);

            T CreateMouseEvent<T>() where T : MouseEventBase<T>, new() => new T { button = (int)button, clickCount = 1, modifierKeys = modifiers };

            if (element is Foldout) element = element.Q<Toggle>();
            var panel = GetPanel(element);
            Send<PointerDownEvent>(element, down => InitializePointerEvent(down, CreateMouseEvent<MouseDownEvent>()));
            using var gate = new Panel.DispatchGate(panel);
            using var up = PointerUpEvent.GetPooled();
            InitializePointerEvent(up, CreateMouseEvent<MouseUpEvent>());
            panel.DispatchImmediately(up, element);
            if (button != MouseButton.LeftMouse) return;

            // The click is dispatched before any event that the pointer-up handlers queued.
            using var click = ClickEvent.GetPooled();
            InitializePointerEvent(click, null);
            panel.DispatchImmediately(click, element);
        }

        public static void Submit(VisualElement element) => Send<NavigationSubmitEvent>(element);
        public static void Choose<T>(INotifyValueChanged<T> field, T value) => field.value = value;

        public static void Hover(VisualElement element)
        {
            Send<PointerEnterEvent>(element);
            Send<MouseEnterEvent>(element);
        }

        public static void Unhover(VisualElement element)
        {
            Send<PointerLeaveEvent>(element);
            Send<MouseLeaveEvent>(element);
        }

        public static void Press(VisualElement element, KeyCode key, EventModifiers modifiers = EventModifiers.None)
        {
            DispatchEvent(KeyDownEvent.GetPooled('\0', key, modifiers), element);
            DispatchEvent(KeyUpEvent.GetPooled('\0', key, modifiers), element);
        }

        public static void Type<T>(TextInputBaseField<T> field, string text)
        {
            field.Focus();
            using (new Panel.DispatchGate(GetPanel(field))) field.TypeText(text);
        }

        public static void Commit<T>(TextInputBaseField<T> field) => field.Blur();

        public static void Send<T>(VisualElement element, Action<T> setUp = null) where T : EventBase<T>, new()
        {
            var evt = EventBase<T>.GetPooled();
            setUp?.Invoke(evt);
            DispatchEvent(evt, element);
        }

        /// <summary>Raises one of a control's C# events.</summary>
        public static object Raise(VisualElement control, string name, params object[] arguments)
        {
            var field = control.GetType().GetEvent(name).DeclaringType.GetField(name, BindingFlags.Instance | BindingFlags.NonPublic);
            return ((Delegate)field.GetValue(control))?.DynamicInvoke(arguments);
        }

        static void DispatchEvent(EventBase evt, VisualElement element)
        {
            evt.target = element;
            using (evt) GetPanel(element).EnqueueEvent(evt);
        }

        static Panel GetPanel(VisualElement element) =>
            element?.attachedPanel ?? throw new InvalidOperationException($"Cannot send input to {element?.ToString() ?? "null"}: it is not attached to a panel.");
    }
}
