using System;
using UnityEngine.TextCore.Text;

namespace UnityEngine.UIElements
{
    public enum AngleUnit { Degree, Gradian, Radian, Turn }

    public enum TimeUnit { Second, Millisecond }

    public enum BackgroundPositionKeyword { Center, Top, Bottom, Left, Right }

    public enum BackgroundSizeType { Length, Cover, Contain }

    public enum Repeat { NoRepeat, Space, Round, Repeat }

#if UNITY_6000_2_OR_NEWER
    public enum TextAutoSizeMode { None, BestFit }
#endif

#if UNITY_6000_3_OR_NEWER
    public enum FilterFunctionType { None, Custom, Tint, Opacity, Invert, Grayscale, Sepia, Blur, Contrast, HueRotate }
#endif

    public enum EasingMode
    {
        Ease, EaseIn, EaseOut, EaseInOut, Linear, EaseInSine, EaseOutSine, EaseInOutSine, EaseInCubic, EaseOutCubic,
        EaseInOutCubic, EaseInCirc, EaseOutCirc, EaseInOutCirc, EaseInElastic, EaseOutElastic, EaseInOutElastic,
        EaseInBack, EaseOutBack, EaseInOutBack, EaseInBounce, EaseOutBounce, EaseInOutBounce,
    }

    public partial struct Angle
    {
        static readonly float[] DegreesPerUnit = { 1, 0.9f, Mathf.Rad2Deg, 360 };

        public Angle(float value) : this(value, AngleUnit.Degree) { }
        public Angle(float value, AngleUnit unit) => (this.value, this.unit) = (value, unit);
        public float value { get; set; }
        public AngleUnit unit { get; set; }
        (float, AngleUnit) Key => (value, unit);

        public static Angle Degrees(float value) => value;
        public static Angle Gradians(float value) => new Angle(value, AngleUnit.Gradian);
        public static Angle Radians(float value) => new Angle(value, AngleUnit.Radian);
        public static Angle Turns(float value) => new Angle(value, AngleUnit.Turn);
        public float ToDegrees() => value * DegreesPerUnit[(int)unit];
        public static implicit operator Angle(float value) => new Angle(value);
        public override string ToString() => FormattableString.Invariant($"{value}{new[] { "deg", "grad", "rad", "turn" }[(int)unit]}");
    }

    public partial struct Rotate
    {
        readonly Vector3 axis;

        public Rotate(Angle angle) : this(angle, Vector3.forward) { }
        public Rotate(Angle angle, Vector3 axis) => (this.angle, this.axis) = (angle, axis);
        public Angle angle { get; set; }
        (Angle, Vector3) Key => (angle, axis);

        public static Rotate None() => new Rotate(0);
        public static implicit operator Rotate(Angle a) => new Rotate(a);
        public override string ToString() => $"{angle} {axis}";
    }

    public partial struct Scale
    {
        public Scale(Vector2 scale) => value = new Vector3(scale.x, scale.y, 1);
        public Scale(Vector3 scale) => value = scale;
        public Vector3 value { get; set; }
        Vector3 Key => value;

        public static Scale None() => Vector3.one;
        public static implicit operator Scale(Vector2 scale) => new Scale(scale);
        public static implicit operator Scale(Vector3 scale) => new Scale(scale);
        public override string ToString() => value.ToString();
    }

    public partial struct Translate
    {
        public Translate(Length x, Length y) : this(x, y, 0) { }
        public Translate(Length x, Length y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public Length x { get; set; }
        public Length y { get; set; }
        public float z { get; set; }
        (Length, Length, float) Key => (x, y, z);

        public static Translate None() => default;
        public static implicit operator Translate(Vector2 v) => new Translate(v.x, v.y);
        public static implicit operator Translate(Vector3 v) => new Translate(v.x, v.y, v.z);
        public override string ToString() => $"{x} {y} {z}";
    }

    public partial struct TransformOrigin
    {
        public TransformOrigin(Length x, Length y) : this(x, y, 0) { }
        public TransformOrigin(Length x, Length y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public Length x { get; set; }
        public Length y { get; set; }
        public float z { get; set; }
        (Length, Length, float) Key => (x, y, z);

        public static TransformOrigin Initial() => new TransformOrigin(Length.Percent(50), Length.Percent(50));
        public override string ToString() => $"{x} {y} {z}";
    }

    public partial struct TimeValue
    {
        public TimeValue(float value) : this(value, TimeUnit.Second) { }
        public TimeValue(float value, TimeUnit unit) => (this.value, this.unit) = (value, unit);
        public float value { get; set; }
        public TimeUnit unit { get; set; }
        (float, TimeUnit) Key => (value, unit);

        public static implicit operator TimeValue(float value) => new TimeValue(value);
        public override string ToString() => FormattableString.Invariant($"{value}{(unit == TimeUnit.Second ? "s" : "ms")}");
    }

    public partial struct EasingFunction
    {
        public EasingFunction(EasingMode mode) => this.mode = mode;
        public EasingMode mode { get; set; }
        EasingMode Key => mode;

        public static implicit operator EasingFunction(EasingMode easingMode) => new EasingFunction(easingMode);
        public override string ToString() => mode.ToString();
    }

    public partial struct StylePropertyName
    {
        readonly string name;

        public StylePropertyName(string name) => this.name = name;
        string Key => name ?? "";

        public static implicit operator StylePropertyName(string name) => new StylePropertyName(name);
        public override string ToString() => name;
    }

#if UNITY_6000_3_OR_NEWER
    public partial struct Ratio
    {
        public Ratio(float value) => this.value = value;
        public float value { get; }
        float Key => value;

        public static Ratio Auto() => float.NaN;
        public bool IsAuto() => float.IsNaN(value);
        public static implicit operator Ratio(float value) => new Ratio(value);
        public static implicit operator float(Ratio value) => value.value;
        public override string ToString() => FormattableString.Invariant($"{value}");
    }
#endif

    public partial struct Background
    {
        Object image;

        public Texture2D texture { get => image as Texture2D; set => image = value; }
        public Sprite sprite { get => image as Sprite; set => image = value; }
        public RenderTexture renderTexture { get => image as RenderTexture; set => image = value; }
        public VectorImage vectorImage { get => image as VectorImage; set => image = value; }
        ValueTuple<Object> Key => ValueTuple.Create(image);

        public static Background FromTexture2D(Texture2D t) => new Background { image = t };
        public static Background FromSprite(Sprite s) => new Background { image = s };
        public static Background FromRenderTexture(RenderTexture rt) => new Background { image = rt };
        public static Background FromVectorImage(VectorImage vi) => new Background { image = vi };
        public Object GetSelectedImage() => image;
        public bool IsEmpty() => image == null;
        public static implicit operator Background(Texture2D v) => FromTexture2D(v);
        public override string ToString() => image?.ToString() ?? "";
    }

    public partial struct BackgroundPosition
    {
        public BackgroundPositionKeyword keyword;
        public Length offset;

        public BackgroundPosition(BackgroundPositionKeyword keyword) : this(keyword, 0) { }
        public BackgroundPosition(BackgroundPositionKeyword keyword, Length offset) => (this.keyword, this.offset) = (keyword, offset);
        (BackgroundPositionKeyword, Length) Key => (keyword, offset);
        public override string ToString() => Key.ToString();
    }

    public partial struct BackgroundRepeat
    {
        public Repeat x, y;

        public BackgroundRepeat(Repeat repeatX, Repeat repeatY) => (x, y) = (repeatX, repeatY);
        (Repeat, Repeat) Key => (x, y);
        public override string ToString() => Key.ToString();
    }

    public partial struct BackgroundSize
    {
        public BackgroundSize(Length sizeX, Length sizeY) => (sizeType, x, y) = (BackgroundSizeType.Length, sizeX, sizeY);
        public BackgroundSize(BackgroundSizeType sizeType) => (this.sizeType, x, y) = (sizeType, 0, 0);
        public BackgroundSizeType sizeType { get; set; }
        public Length x { get; set; }
        public Length y { get; set; }
        (BackgroundSizeType, Length, Length) Key => (sizeType, x, y);
        public override string ToString() => Key.ToString();
    }

    public partial struct TextShadow
    {
        public Vector2 offset;
        public float blurRadius;
        public Color color;

        (Vector2, float, Color) Key => (offset, blurRadius, color);
        public override string ToString() => Key.ToString();
    }

#if UNITY_6000_2_OR_NEWER
    public partial struct TextAutoSize
    {
        public TextAutoSize(TextAutoSizeMode mode, Length minSize, Length maxSize) => (this.mode, this.minSize, this.maxSize) = (mode, minSize, maxSize);
        public TextAutoSizeMode mode { get; set; }
        public Length minSize { get; set; }
        public Length maxSize { get; set; }
        (TextAutoSizeMode, Length, Length) Key => (mode, minSize, maxSize);

        public static TextAutoSize None() => default;
    }
#endif

    public partial struct Cursor
    {
        public Texture2D texture { get; set; }
        public Vector2 hotspot { get; set; }
        (Texture2D, Vector2) Key => (texture, hotspot);
    }

    public partial struct FontDefinition
    {
        public Font font { get; set; }
        public FontAsset fontAsset { get; set; }
        (Font, FontAsset) Key => (font, fontAsset);

        public static FontDefinition FromFont(Font f) => new FontDefinition { font = f };
        public static FontDefinition FromSDFFont(FontAsset f) => new FontDefinition { fontAsset = f };
    }

#if UNITY_6000_3_OR_NEWER
    public partial struct MaterialDefinition
    {
        public MaterialDefinition(Material m) => material = m;
        public Material material { get; set; }
        ValueTuple<Material> Key => ValueTuple.Create(material);

        public static implicit operator MaterialDefinition(Material m) => new MaterialDefinition(m);
    }
#endif

#if UNITY_6000_3_OR_NEWER
    public partial struct FilterFunction
    {
        public FilterFunction(FilterFunctionType type) => this.type = type;
        public FilterFunctionType type { get; set; }
    }
#endif
}
