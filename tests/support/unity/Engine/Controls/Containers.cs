using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.UIElements
{
    public partial class ScrollView
    {
        VisualElement content;

        public override VisualElement contentContainer => content;

        [Obsolete("Use horizontalScrollerVisibility.")]
        public bool showHorizontal
        {
            get => horizontalScrollerVisibility == ScrollerVisibility.AlwaysVisible;
            set => horizontalScrollerVisibility = value ? ScrollerVisibility.AlwaysVisible : ScrollerVisibility.Auto;
        }

        [Obsolete("Use verticalScrollerVisibility.")]
        public bool showVertical
        {
            get => verticalScrollerVisibility == ScrollerVisibility.AlwaysVisible;
            set => verticalScrollerVisibility = value ? ScrollerVisibility.AlwaysVisible : ScrollerVisibility.Auto;
        }

        partial void Construct()
        {
            contentViewport = AddPart(new VisualElement { name = "unity-content-viewport" });
            content = contentViewport.AddPart(new VisualElement { name = "unity-content-container" });
            horizontalScroller = AddPart(new Scroller());
            verticalScroller = AddPart(new Scroller());
        }
    }

    public partial class Foldout : INotifyValueChanged<bool>
    {
        Toggle header;
        VisualElement content;
        bool isOpen;

        public override VisualElement contentContainer => content;
        public string text { get => header.text; set => header.text = value; }

        public bool value
        {
            get => isOpen;
            set
            {
                if (isOpen == value) return;
                SetValueWithoutNotify(value);
                SendChange(!value, value);
            }
        }

        public void SetValueWithoutNotify(bool newValue)
        {
            header.SetValueWithoutNotify(isOpen = newValue);
            content.style.display = isOpen ? DisplayStyle.Flex : DisplayStyle.None;
        }

        partial void Construct()
        {
            focusable = true;
            header = AddPart(new Toggle(), "unity-foldout__toggle");
            content = AddPart(new VisualElement { name = "unity-content" }, "unity-foldout__content");
            SetValueWithoutNotify(true);
            header.RegisterValueChangedCallback(change =>
            {
                value = header.value;
                change.StopPropagation();
            });
        }
    }

    public partial class GroupBox
    {
        Label caption;

        // The title is an ordinary first child, so it shifts the indexes of the others.
        public string text
        {
            get => caption?.text;
            set
            {
                if (string.IsNullOrEmpty(value))
                {
                    caption?.RemoveFromHierarchy();
                    caption = null;
                }
                else if (caption == null) Insert(0, caption = new Label(value) { isPart = true });
                else caption.text = value;
            }
        }
    }

    public partial class HelpBox
    {
        Label caption;

        public string text { get => caption.text; set => caption.text = value; }

        partial void Construct() => caption = AddPart(new Label());
    }

    public partial class PopupWindow
    {
        VisualElement content;

        public override VisualElement contentContainer => content;

        partial void Construct() => content = AddPart(new VisualElement { name = "unity-content-container" });
    }

    public partial class TwoPaneSplitView
    {
        VisualElement content;

        public override VisualElement contentContainer => content;

        partial void Construct()
        {
            content = AddPart(new VisualElement { name = "unity-content-container" });
            RegisterCallbackOnce<GeometryChangedEvent>(_ =>
            {
                if (childCount != 2) Debug.LogError("A TwoPaneSplitView must have two children.");
            });
        }
    }

    public partial class Tab
    {
        VisualElement content;

        public override VisualElement contentContainer => content;

        internal void Select() => selected?.Invoke(this);

        partial void Construct()
        {
            tabHeader = AddPart(new VisualElement());
            content = AddPart(new VisualElement());
        }
    }

    public partial class TabView
    {
        VisualElement content;
        Tab active;

        public override VisualElement contentContainer => content;
        List<Tab> Tabs => Children().OfType<Tab>().ToList();

        public Tab activeTab
        {
            get => active;
            set
            {
                if (!Tabs.Contains(value)) throw new Exception("The tab is not in this TabView.");
                if (active == value) return;
                var previous = active;
                (active = value).Select();
                activeTabChanged?.Invoke(previous, value);
            }
        }

        public int selectedTabIndex
        {
            get => Tabs.IndexOf(active);
            set => activeTab = Tabs.ElementAtOrDefault(value) ?? active;
        }

        partial void Construct() => content = AddPart(new TabContainer());

        sealed class TabContainer : VisualElement
        {
            internal override void OnChildrenChanged()
            {
                var view = (TabView)hierarchy.parent;
                if (view.Tabs.Count == 0) view.active = null;
                else if (view.selectedTabIndex < 0) view.selectedTabIndex = 0;
            }
        }
    }
}
