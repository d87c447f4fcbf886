using System;
using System.Collections.Generic;

namespace UnityEngine.UIElements
{
    public partial class VisualElement
    {
        static readonly List<VisualElement> NoChildren = new List<VisualElement>();
        internal readonly List<VisualElement> children = new List<VisualElement>();
        internal Panel attachedPanel;
        VisualElement physicalParent;
        bool awaitsAttachEvent;

        public Hierarchy hierarchy => new Hierarchy(this);
        public IPanel panel => attachedPanel;
        public virtual VisualElement contentContainer => this;
        public int childCount => InnermostContainer?.children.Count ?? 0;
        public VisualElement this[int key] => InnermostContainer?.children[key];

        /// <summary>The element at the end of the chain of content containers.</summary>
        VisualElement InnermostContainer => contentContainer == this ? this : contentContainer?.InnermostContainer;

        public void Add(VisualElement child)
        {
            if (child == null) return;
            if (InnermostContainer == null) throw new InvalidOperationException($"{GetType().Name} has no content container to add to.");
            Insert(childCount, child);
        }

        public void Insert(int index, VisualElement element)
        {
            if (element == null) return;
            InnermostContainer?.hierarchy.Insert(index, element);
            element.parent = this;
        }

        public void Remove(VisualElement element) => InnermostContainer?.hierarchy.Remove(element);
        public void RemoveAt(int index) => InnermostContainer?.hierarchy.RemoveAt(index);
        public void Clear() => InnermostContainer?.hierarchy.Clear();
        public void Sort(Comparison<VisualElement> comp) => InnermostContainer?.hierarchy.Sort(comp);
        public int IndexOf(VisualElement element) => InnermostContainer?.children.IndexOf(element) ?? -1;
        public VisualElement ElementAt(int index) => this[index];
        public IEnumerable<VisualElement> Children() => InnermostContainer?.children ?? NoChildren;
        public void RemoveFromHierarchy() => physicalParent?.hierarchy.Remove(this);
        public bool Contains(VisualElement child) => child?.physicalParent is VisualElement ancestor && (ancestor == this || Contains(ancestor));
        public T GetFirstOfType<T>() where T : class => this as T ?? GetFirstAncestorOfType<T>();
        public T GetFirstAncestorOfType<T>() where T : class => physicalParent?.GetFirstOfType<T>();

        public void PlaceBehind(VisualElement sibling) => MoveBeside(sibling, 0);
        public void PlaceInFront(VisualElement sibling) => MoveBeside(sibling, 1);

        public void BringToFront()
        {
            if (physicalParent != null) PlaceInFront(physicalParent.children[physicalParent.children.Count - 1]);
        }

        public void SendToBack()
        {
            if (physicalParent != null) PlaceBehind(physicalParent.children[0]);
        }

        internal virtual void OnChildrenChanged() { }

        void MoveBeside(VisualElement sibling, int offset)
        {
            if (sibling == null) throw new ArgumentNullException(nameof(sibling));
            if (physicalParent == null || sibling.physicalParent != physicalParent) throw new ArgumentException("The elements are not siblings.");
            if (sibling == this) return;
            physicalParent.children.Remove(this);
            physicalParent.children.Insert(physicalParent.children.IndexOf(sibling) + offset, this);
            UnityDouble.Work.Moves++;
        }

        void SetParent(VisualElement newParent)
        {
            var wasParentEnabled = IsParentEnabled;
            parent = physicalParent = newParent;
            if (wasParentEnabled != IsParentEnabled) MarkDisabled();
            UnityDouble.Work.Reparentings++;
            MoveToPanel(newParent?.attachedPanel);
            if (physicalParent != newParent) Debug.LogError("An element changed its parent during its own attach or detach event.");
        }

        internal void MoveToPanel(Panel destination)
        {
            var origin = attachedPanel;
            if (origin == destination) return;
            using var destinationGate = new Panel.DispatchGate(destination);
            using var originGate = new Panel.DispatchGate(origin);
            foreach (var element in ListBreadthFirst())
            {
                if (element.attachedPanel == null || element.awaitsAttachEvent) continue;
                using var detach = DetachFromPanelEvent.GetPooled(element.attachedPanel, destination);
                element.attachedPanel.DispatchImmediately(detach, element);
            }

            // Detach handlers may have changed the subtree.
            var subtree = ListBreadthFirst();
            foreach (var element in subtree)
            {
                origin?.focusController.ClearFocus(element);
                element.attachedPanel = destination;
                element.awaitsAttachEvent |= destination != null;
            }

            destination?.InvalidateLayout();
            foreach (var element in subtree)
            {
                if (element.attachedPanel == null || !element.awaitsAttachEvent) continue;
                using var attach = AttachToPanelEvent.GetPooled(origin, element.attachedPanel);
                element.attachedPanel.DispatchImmediately(attach, element);
                element.awaitsAttachEvent = false;
            }
        }

        internal List<VisualElement> ListBreadthFirst()
        {
            var elements = new List<VisualElement> { this };
            for (var next = 0; next < elements.Count; next++) elements.AddRange(elements[next].children);
            return elements;
        }

        public struct Hierarchy
        {
            readonly VisualElement owner;

            internal Hierarchy(VisualElement owner) => this.owner = owner;

            public VisualElement parent => owner.physicalParent;
            public int childCount => owner.children.Count;
            public VisualElement this[int key] => owner.children[key];

            public int IndexOf(VisualElement element) => owner.children.IndexOf(element);
            public VisualElement ElementAt(int index) => this[index];
            public IEnumerable<VisualElement> Children() => owner.children;
            public void Add(VisualElement child) => Insert(childCount, child);

            public void Insert(int index, VisualElement child)
            {
                if (child == null || child == owner) throw new ArgumentException("A child cannot be null or the parent itself.");
                if (index > childCount) throw new ArgumentOutOfRangeException(nameof(index));
                child.RemoveFromHierarchy();
                owner.children.Insert(Math.Min(index, childCount), child);
                child.SetParent(owner);
                owner.OnChildrenChanged();
            }

            public void Remove(VisualElement child)
            {
                if (child?.physicalParent != owner) throw new ArgumentException("The element is not a child of this one.");
                RemoveAt(IndexOf(child));
            }

            public void RemoveAt(int index)
            {
                var child = this[index];
                owner.children.RemoveAt(index);
                child.SetParent(null);
                owner.OnChildrenChanged();
            }

            public void Clear()
            {
                var previousParent = owner.children.ToArray();
                owner.children.Clear();
                foreach (var child in previousParent) child.SetParent(null);
                owner.OnChildrenChanged();
            }

            public void Sort(Comparison<VisualElement> comp)
            {
                owner.children.Sort(comp);
                UnityDouble.Work.Moves += childCount;
            }
        }
    }
}
