using System;
using System.Collections.Generic;
using System.Linq;

namespace Sandbox;

public interface IValid
{
    bool IsValid { get; }
}

public static class Game
{
    public static Scene ActiveScene { get; set; }
    public static bool IsPlaying => true;
}

/// <summary>Runs callbacks when the outermost batch ends. Those that they cause go to a new batch, which runs after them.</summary>
internal static class CallbackBatch
{
    static List<(int Order, Action Callback)> pending;

    public const int Awake = 0, Enable = 1, Disable = 2;

    public static void Add(int order, Action callback) => Run(() => pending.Add((order, callback)));

    public static void Run(Action action)
    {
        if (pending is not null)
        {
            action();
            return;
        }
        var batch = pending = [];
        try { action(); }
        finally { pending = null; }
        if (batch.Count > 0) Run(() => batch.OrderBy(entry => entry.Order).ToList().ForEach(entry => entry.Callback()));
    }
}

public class GameObject : IValid
{
    readonly List<Component> components = [];

    public GameObject(bool enabled, string name) : this(null, enabled, name) { }

    public GameObject(GameObject parent, bool enabled = true, string name = null)
    {
        if (this is not Sandbox.Scene) parent ??= Game.ActiveScene;
        if (parent is null && this is not Sandbox.Scene) throw new InvalidOperationException("A GameObject needs a scene.");
        (Parent, Enabled, Name) = (parent, enabled, name);
    }

    public string Name { get; set; }
    public bool Active => Enabled && (Parent?.Active ?? this is Scene);
    public bool IsValid { get; private set; } = true;
    public List<GameObject> Children { get; } = [];
    public Scene Scene => this as Scene ?? Parent?.Scene;
    public ComponentList Components => new(this);

    public bool Enabled
    {
        get;
        set
        {
            field = value;
            CallbackBatch.Run(() => AllComponents.ToList().ForEach(component => component.UpdateEnabledStatus()));
        }
    }

    public GameObject Parent
    {
        get;
        set
        {
            field?.Children.Remove(this);
            (field = value)?.Children.Add(this);
        }
    }

    public void SetParent(GameObject value, bool keepWorldPosition = true) => Parent = value;
    public T GetComponent<T>(bool includeDisabled = false) => components.OfType<T>().FirstOrDefault();

    public T AddComponent<T>(bool startEnabled = true) where T : Component, new()
    {
        var component = new T { GameObject = this };
        components.Add(component);
        component.Enabled = startEnabled;
        return component;
    }

    public void Destroy()
    {
        Enabled = false;
        foreach (var child in Children.ToList()) child.Destroy();
        components.ForEach(component => component.RunDestroy());
        (Parent, IsValid) = (null, false);
    }

    internal IEnumerable<Component> AllComponents => components.Concat(Children.SelectMany(child => child.AllComponents));
}

public class ComponentList(GameObject owner)
{
    public T Create<T>(bool startEnabled = true) where T : Component, new() => owner.AddComponent<T>(startEnabled);
    public T Get<T>(bool includeDisabled = false) => owner.GetComponent<T>();
}

public class Scene() : GameObject(null, true, "Scene")
{
    public GameObject CreateObject(bool enabled = true) => new(this, enabled);
}

public abstract class Component : IValid
{
    bool isAwake, hasStarted;

    public GameObject GameObject { get; internal set; }
    public Scene Scene => GameObject.Scene;
    public bool Active { get; private set; }
    public bool IsValid => GameObject?.IsValid ?? false;
    public Action OnComponentEnabled { get; set; }
    public Action OnComponentUpdate { get; set; }

    public bool Enabled
    {
        get;
        set
        {
            field = value;
            CallbackBatch.Run(UpdateEnabledStatus);
        }
    }

    protected virtual void OnAwake() { }
    protected virtual void OnEnabled() { }
    protected virtual void OnStart() { }
    protected virtual void OnUpdate() { }
    protected virtual void OnDisabled() { }
    protected virtual void OnDestroy() { }

    internal void UpdateEnabledStatus()
    {
        if (!isAwake && GameObject.Active) CallbackBatch.Add(CallbackBatch.Awake, OnAwake);
        isAwake |= GameObject.Active;
        if (Active == (Enabled && GameObject.Active)) return;
        Active = !Active;
        if (Active) CallbackBatch.Add(CallbackBatch.Enable, RunEnabled);
        else CallbackBatch.Add(CallbackBatch.Disable, RunDisabled);
    }

    internal virtual void RunEnabled()
    {
        if (!Active) return;
        OnEnabled();
        OnComponentEnabled?.Invoke();
    }

    internal virtual void RunDisabled() => OnDisabled();
    internal void RunDestroy() => OnDestroy();

    internal void RunUpdate()
    {
        if (!hasStarted) OnStart();
        hasStarted = true;
        OnUpdate();
        OnComponentUpdate?.Invoke();
    }

    /// <summary>In s&amp;box 26.05.20 and later.</summary>
    public void RunDoo(Doo doo) => Player.DoosRun.Add(doo);
}

public class Doo
{
    [System.Text.Json.Serialization.JsonExtensionData]
    public Dictionary<string, object> Content { get; set; }
}
