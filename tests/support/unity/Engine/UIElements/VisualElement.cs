using System;
using System.Collections.Generic;

namespace UnityEngine.UIElements
{
    public partial class VisualElement
    {
        public static readonly string disabledUssClassName = "unity-disabled";

        readonly List<string> classes = new List<string>();
        InlineStyle inlineStyle;
        bool isEnabled = true;

        /// <summary>True for a control's internal elements. Tree dumps omit them, but include their children.</summary>
        internal bool isPart;

        public enum MeasureMode { Undefined, Exactly, AtMost }

        public IStyle style => Inline;
        public IResolvedStyle resolvedStyle => new ResolvedStyle(this);
        public VisualElementStyleSheetSet styleSheets => new VisualElementStyleSheetSet(this);
        public bool enabledInHierarchy => enabledSelf && IsParentEnabled;
        public override FocusController focusController => panel?.focusController;
        public override bool canGrabFocus => focusable && enabledInHierarchy && visible;
        public Rect contentRect => layout;
        public Rect worldBound => layout;
        public Rect localBound => layout;

        public bool visible
        {
            get => resolvedStyle.visibility == Visibility.Visible;
            set => style.visibility = value ? Visibility.Visible : Visibility.Hidden;
        }

        public bool enabledSelf
        {
            get => isEnabled;
            set
            {
                if (isEnabled == value) return;
                isEnabled = value;
                MarkDisabled();
            }
        }

        bool IsParentEnabled => physicalParent?.enabledInHierarchy ?? true;
        internal InlineStyle Inline => inlineStyle ??= new InlineStyle(this);
        internal List<StyleSheet> Sheets { get; } = new List<StyleSheet>();

        public void SetEnabled(bool value) => enabledSelf = value;
        public void MarkDirtyRepaint() { }
        public sealed override void Focus()
        {
            var focusDelegate = delegatesFocus ? this.Query<VisualElement>().ToList().Find(each => each != this && each.canGrabFocus && each.tabIndex >= 0) : null;
            if (focusDelegate != null) focusDelegate.Focus();
            else base.Focus();
        }

        public sealed override void SendEvent(EventBase e) => attachedPanel?.EnqueueEvent(e);
        public override string ToString() => $"{GetType().Name} {name} {layout} world rect: {worldBound}";

        public IEnumerable<string> GetClasses() => classes;
        public bool ClassListContains(string cls) => classes.Contains(cls);
        public void ClearClassList() => classes.Clear();
        public void ToggleInClassList(string className) => EnableInClassList(className, !ClassListContains(className));
        public void RemoveFromClassList(string className) => classes.Remove(className);

        public void AddToClassList(string className)
        {
            if (!string.IsNullOrEmpty(className) && !classes.Contains(className)) classes.Add(className);
        }

        public void EnableInClassList(string className, bool enable)
        {
            if (enable) AddToClassList(className);
            else RemoveFromClassList(className);
        }

        // Only the outermost disabled element has the class.
        void MarkDisabled()
        {
            foreach (var element in ListBreadthFirst())
            {
                element.EnableInClassList(disabledUssClassName, !element.enabledSelf && element.IsParentEnabled);
                if (!element.enabledInHierarchy) element.Blur();
            }
        }

        internal T AddPart<T>(T part, string className = null) where T : VisualElement
        {
            part.isPart = true;
            part.AddToClassList(className);
            hierarchy.Add(part);
            return part;
        }

        internal void SendChange<T>(T previous, T current)
        {
            using var change = ChangeEvent<T>.GetPooled(previous, current);
            change.target = this;
            SendEvent(change);
        }
    }

    public struct VisualElementStyleSheetSet
    {
        readonly List<StyleSheet> sheets;

        internal VisualElementStyleSheetSet(VisualElement element) => sheets = element.Sheets;

        public int count => sheets.Count;
        public StyleSheet this[int index] => sheets[index];

        public void Add(StyleSheet styleSheet) => Insert(count, styleSheet);
        public bool Remove(StyleSheet styleSheet) => sheets.Remove(RequireNonNull(styleSheet));
        public bool Contains(StyleSheet styleSheet) => sheets.Contains(RequireNonNull(styleSheet));
        public void Clear() => sheets.Clear();

        public void Insert(int index, StyleSheet styleSheet)
        {
            if (!Contains(styleSheet)) sheets.Insert(index, styleSheet);
        }

        static StyleSheet RequireNonNull(StyleSheet sheet) => sheet != null ? sheet : throw new ArgumentNullException("styleSheet");
    }

    public static partial class VisualElementExtensions
    {
        public static void AddManipulator(this VisualElement ele, IManipulator manipulator) => manipulator.target = ele;
        public static void RemoveManipulator(this VisualElement ele, IManipulator manipulator) => manipulator.target = null;

        public static void StretchToParentSize(this VisualElement elem)
        {
            elem.style.position = Position.Absolute;
            elem.style.left = elem.style.top = elem.style.right = elem.style.bottom = 0f;
        }
    }
}
