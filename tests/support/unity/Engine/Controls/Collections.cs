using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.UIElements
{
    public partial class BaseVerticalCollectionView
    {
        IList source;
        int selection = -1;

        public override VisualElement contentContainer => null;
        public object selectedItem => selectedItems.FirstOrDefault();
        public IEnumerable<object> selectedItems => selectedIndices.Select(index => source[index]);
        public IEnumerable<int> selectedIndices => selection < 0 ? Array.Empty<int>() : new[] { selection };
        public int selectedIndex { get => selection; set => SetSelection(value); }

        public IList itemsSource
        {
            get => source;
            set
            {
                if (source == value) return;
                source = value;
                itemsSourceChanged?.Invoke();
                Rebuild();
            }
        }

        public void RefreshItems() => Rebuild();
        public void Rebuild() => CreateRows();

        public void SetSelection(int index)
        {
            if (source == null || index == selection) return;
            selection = index;
            selectionChanged?.Invoke(selectedItems);
            selectedIndicesChanged?.Invoke(selectedIndices);
        }

        internal virtual void CreateRows() { }
    }

    /// <summary>Creates a row for every item, without virtualization.</summary>
    public partial class ListView
    {
        Func<VisualElement> make;
        Action<VisualElement, int> bind;

        public Func<VisualElement> makeItem
        {
            get => make;
            set
            {
                make = value;
                Rebuild();
            }
        }

        public Action<VisualElement, int> bindItem
        {
            get => bind;
            set
            {
                bind = value;
                Rebuild();
            }
        }

        internal override void CreateRows()
        {
            hierarchy.Clear();
            if (make == null || bind == null) return;
            for (var index = 0; index < itemsSource?.Count; index++)
            {
                hierarchy.Add(make());
                bind(hierarchy[index], index);
            }
        }
    }

    public partial class MultiColumnListView
    {
        [Obsolete("Use sortingMode.")]
        public bool sortingEnabled
        {
            get => sortingMode == ColumnSortingMode.Custom;
            set => sortingMode = value ? ColumnSortingMode.Custom : ColumnSortingMode.None;
        }
    }

    public partial class MultiColumnTreeView
    {
        [Obsolete("Use sortingMode.")]
        public bool sortingEnabled
        {
            get => sortingMode == ColumnSortingMode.Custom;
            set => sortingMode = value ? ColumnSortingMode.Custom : ColumnSortingMode.None;
        }
    }
}
