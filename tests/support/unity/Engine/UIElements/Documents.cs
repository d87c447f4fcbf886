using System;
using Unity.Properties;

namespace UnityEngine.UIElements
{
    public sealed partial class UIDocument : MonoBehaviour
    {
        Panel host;

        public VisualElement rootVisualElement { get; private set; }
        public PanelSettings panelSettings { get; set; }
        public VisualTreeAsset visualTreeAsset { get; set; }
        public float sortingOrder { get; set; }

        void OnEnable()
        {
            host ??= new Panel(ContextType.Player);
            rootVisualElement = new TemplateContainer { name = $"{name}-container", pickingMode = PickingMode.Ignore };
            host.visualTree.Add(rootVisualElement);
        }

        void OnDisable()
        {
            rootVisualElement.RemoveFromHierarchy();
            rootVisualElement = null;
        }

        void OnDestroy() => host.Dispose();
    }

    public partial class PanelSettings : ScriptableObject
    {
        public ThemeStyleSheet themeStyleSheet { get; set; }
    }

    public partial class VisualTreeAsset : ScriptableObject { }

    [AttributeUsage(AttributeTargets.Class, Inherited = false)]
    public class UxmlElementAttribute : Attribute
    {
        public readonly string name;

        public UxmlElementAttribute() { }
        public UxmlElementAttribute(string uxmlName) => name = uxmlName;
    }

    [AttributeUsage(AttributeTargets.Field | AttributeTargets.Property)]
    public class UxmlAttributeAttribute : Attribute
    {
        public string name;

        public UxmlAttributeAttribute() { }
        public UxmlAttributeAttribute(string name) => this.name = name;
    }

    public partial struct BindingId
    {
        readonly PropertyPath path;

        public BindingId(string path) => this.path = new PropertyPath(path);
        PropertyPath Key => path;

        public static implicit operator BindingId(string name) => new BindingId(name);
        public static implicit operator string(in BindingId vep) => vep.ToString();
        public override string ToString() => path.ToString();
    }

    public readonly struct BindablePropertyChangedEventArgs
    {
        public BindablePropertyChangedEventArgs(in BindingId propertyName) => this.propertyName = propertyName;
        public BindingId propertyName { get; }
    }

    public interface INotifyBindablePropertyChanged
    {
        event EventHandler<BindablePropertyChangedEventArgs> propertyChanged;
    }

    // These types only complete the signatures of members that have no behaviour here.
    public partial interface IBinding { }
    public partial interface ICustomStyle { }
    public partial interface IExperimentalFeatures { }
    public partial interface ITextElementExperimentalFeatures : IExperimentalFeatures { }
    public partial class MeshGenerationContext { }
    public partial class CollectionViewController { }
    public partial class BaseListViewController : CollectionViewController { }
    public partial class BaseTreeViewController : CollectionViewController { }
    public partial class MultiColumnListViewController : BaseListViewController { }
    public partial class MultiColumnTreeViewController : BaseTreeViewController { }
    public partial class TreeViewController : BaseTreeViewController { }
    public partial class TreeViewExpansionChangedArgs { }
    public partial class Column { }
    public partial class Columns { }
    public partial class SortColumnDescription { }
    public partial class SortColumnDescriptions { }
    public partial struct CanStartDragArgs { }
    public partial struct SetupDragAndDropArgs { }
    public partial struct StartDragArgs { }
    public partial struct HandleDragAndDropArgs { }
}
