using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("UnityEditor")]

namespace UnityEngine
{
    [Flags]
    public enum HideFlags
    {
        None = 0, HideInHierarchy = 1, HideInInspector = 2, DontSaveInEditor = 4, NotEditable = 8,
        DontSaveInBuild = 16, DontUnloadUnusedAsset = 32, DontSave = 52, HideAndDontSave = 61,
    }

    public enum FindObjectsInactive { Exclude, Include }

    public partial class Object
    {
        internal static readonly List<Object> Alive = new List<Object>();
        bool destroyed;

        public Object() => Alive.Add(this);

        public string name { get; set; } = "";
        public HideFlags hideFlags { get; set; }

        public static void Destroy(Object obj) => UnityDouble.Frames.PostAction(() => DestroyImmediate(obj));
        public static void DontDestroyOnLoad(Object target) { }

        public static void DestroyImmediate(Object obj)
        {
            if (obj == null) return;
            obj.OnDestroying();
            obj.destroyed = true;
            Alive.Remove(obj);
        }

        public static T FindAnyObjectByType<T>() where T : Object => Alive.OfType<T>().FirstOrDefault();
        public static T FindAnyObjectByType<T>(FindObjectsInactive findObjectsInactive) where T : Object => FindAnyObjectByType<T>();
        public static Object FindAnyObjectByType(Type type) => Alive.FirstOrDefault(type.IsInstanceOfType);

        // A destroyed object compares equal to null.
        static object ToNullIfDestroyed(Object value) => value is null || value.destroyed ? null : value;
        public static bool operator ==(Object x, Object y) => x is null || y is null ? ToNullIfDestroyed(x) == ToNullIfDestroyed(y) : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public static implicit operator bool(Object exists) => exists != null;
        public override bool Equals(object other) => (other is null || other is Object) && this == (Object)other;
        public override int GetHashCode() => RuntimeHelpers.GetHashCode(this);
        public override string ToString() => $"{name} ({GetType().FullName})";

        internal virtual void OnDestroying() { }

        /// <summary>Calls a method such as OnEnable, which Unity finds by name.</summary>
        internal void InvokeMessage(string method)
        {
            const BindingFlags declared = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
            for (var type = GetType(); type != null; type = type.BaseType)
            {
                if (!(type.GetMethod(method, declared, null, Type.EmptyTypes, null) is MethodInfo found)) continue;
                found.Invoke(this, null);
                return;
            }
        }
    }

    public partial class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => (T)CreateInstance(typeof(T));

        public static ScriptableObject CreateInstance(Type type)
        {
            var instance = (ScriptableObject)Activator.CreateInstance(type, true);
            instance.InvokeMessage("Awake");
            instance.InvokeMessage("OnEnable");
            return instance;
        }
    }

    public sealed partial class GameObject : Object
    {
        readonly List<Component> components = new List<Component>();

        public GameObject() : this("New Game Object") { }
        public GameObject(string name) => this.name = name;

        public GameObject(string name, params Type[] components) : this(name)
        {
            foreach (var type in components) AddComponent(type);
        }

        public Transform transform => GetComponent<Transform>() ?? AddComponent<Transform>();
        public bool activeInHierarchy => true;

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));
        public T GetComponent<T>() => components.Where(component => component != null).OfType<T>().FirstOrDefault();
        public T[] GetComponents<T>() => components.Where(component => component != null).OfType<T>().ToArray();

        public Component AddComponent(Type componentType)
        {
            var component = (Component)Activator.CreateInstance(componentType, true);
            component.gameObject = this;
            component.name = name;
            components.Add(component);
            component.InvokeMessage("Awake");
            if (component is Behaviour behaviour) behaviour.enabled = true;
            return component;
        }

        internal override void OnDestroying() => components.ForEach(DestroyImmediate);
    }

    public partial class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public T[] GetComponents<T>() => gameObject.GetComponents<T>();
    }

    public partial class Transform : Component
    {
        public Transform parent { get; set; }
        public Vector3 position { get; set; }
    }

    public partial class Behaviour : Component
    {
        bool isEnabled;

        public bool isActiveAndEnabled => isEnabled;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                if (isEnabled == value) return;
                isEnabled = value;
                InvokeMessage(value ? "OnEnable" : "OnDisable");
            }
        }

        internal override void OnDestroying()
        {
            enabled = false;
            InvokeMessage("OnDestroy");
        }
    }

    public partial class MonoBehaviour : Behaviour { }

    public partial class TextAsset : Object
    {
        public TextAsset() : this("") { }
        public TextAsset(string text) => this.text = text;
        public string text { get; }
    }

    public partial class Texture : Object
    {
        internal Texture(int width, int height) => (this.width, this.height) = (width, height);
        public virtual int width { get; set; }
        public virtual int height { get; set; }
    }

    public sealed partial class Texture2D : Texture
    {
        public Texture2D(int width, int height) : base(width, height) { }
    }

    public partial class RenderTexture : Texture
    {
        public RenderTexture(int width, int height, int depth) : base(width, height) { }
    }

    public sealed partial class Sprite : Object
    {
        Sprite() { }
        public Texture2D texture { get; private set; }
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot) => new Sprite { texture = texture };
    }

    public sealed partial class Font : Object { }

    public partial class Material : Object
    {
        internal Material() { }
    }

    public partial class TouchScreenKeyboard { }

    public static partial class Resources
    {
        public static T Load<T>(string path) where T : Object => (T)Load(path, typeof(T));
        public static Object Load(string path) => Load(path, typeof(Object));
        public static Object Load(string path, Type systemTypeInstance) => UnityDouble.Assets.FindAsset(path, systemTypeInstance);
        public static T[] LoadAll<T>(string path) where T : Object => UnityDouble.Assets.FindAll(path).OfType<T>().ToArray();
        public static T[] FindObjectsOfTypeAll<T>() where T : Object => Object.Alive.OfType<T>().ToArray();
    }
}

namespace UnityEngine.TextCore.Text
{
    public partial class FontAsset : ScriptableObject { }
}
