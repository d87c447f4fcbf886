using Sandbox;
using Sandbox.UI;

namespace SboxUiDesigner.Runtime;

/// <summary>
/// Behaves as the UI Designer 1.5's class does where it differs from uibridge's: it creates a view only in Add and Show, only
/// if the host has its panel by then, and never a second time; and it ignores the input mode unless it is mounted.
/// </summary>
public abstract class SuiPanel<TView> where TView : Panel, new()
{
    bool hasCursor;

    public TView View { get; private set; }
    public SuiHostPanelComponent Host { get; private set; }
    public GameObject MountedObject { get; private set; }
    public bool IsMounted => MountedObject.IsValid();
    public bool IsShown { get; private set; } = true;
    public bool IsEmbedded { get; private set; }
    public SuiInputMode InputMode { get; private set; }

    public void Add(GameObject parent = null)
    {
        if (IsMounted) return;
        MountedObject = new GameObject(parent);
        MountedObject.AddComponent<ScreenPanel>();
        Host = MountedObject.AddComponent<SuiHostPanelComponent>();
        TryAttach();
    }

    public void Show(GameObject parent = null)
    {
        IsShown = true;
        if (!IsEmbedded) Add(parent);
        TryAttach();
        View?.Style.Display = DisplayMode.Flex;
        SetInputMode(InputMode);
    }

    public void Show(SuiInputMode mode) => Show(null, mode);

    public void Show(GameObject parent, SuiInputMode mode)
    {
        InputMode = mode;
        Show(parent);
    }

    public void Hide()
    {
        IsShown = false;
        View?.Style.Display = DisplayMode.None;
        SetInputMode(InputMode);
    }

    public void Remove()
    {
        MountedObject?.Destroy();
        (MountedObject, Host, View) = (null, null, null);
        SetInputMode(InputMode);
    }

    public void SetInputMode(SuiInputMode mode)
    {
        InputMode = mode;
        var needsCursor = IsShown && IsMounted && mode != SuiInputMode.Passive;
        if (needsCursor != hasCursor) Mouse.Visibility = needsCursor ? MouseVisibility.Visible : MouseVisibility.Auto;
        hasCursor = needsCursor;
        Host?.Panel?.AcceptsFocus = needsCursor && mode == SuiInputMode.All;
    }

    public void RefreshView()
    {
        if (View is not null) SyncFieldsTo(View);
    }

    public void MarkEmbedded() => IsEmbedded = true;
    public virtual int ContentHash() => IsShown ? 1 : 0;
    protected abstract void SyncFieldsTo(TView view);

    void TryAttach()
    {
        if (Host?.Panel is null) return;
        (View ??= new TView()).Parent = Host.Panel;
        SyncFieldsTo(View);
    }
}

public sealed class SuiHostPanelComponent : PanelComponent;

public enum SuiInputMode { Passive, MouseOnly, All }
