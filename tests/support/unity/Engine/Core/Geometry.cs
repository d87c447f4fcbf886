using System;
using System.Globalization;
using System.Linq;

namespace UnityEngine
{
    static class VectorFormatter
    {
        public static string JoinComponents(string format, IFormatProvider provider, params float[] parts) =>
            string.Join(", ", parts.Select(part => part.ToString(format, provider ?? CultureInfo.InvariantCulture)));
    }

    public partial struct Vector2 : IFormattable
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static Vector2 zero => default;
        public static Vector2 one => new Vector2(1, 1);
        public float magnitude => Mathf.Sqrt(x * x + y * y);
        (float, float) Key => (x, y);

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float d) => new Vector2(a.x * d, a.y * d);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y);
        public override string ToString() => ToString(null, null);
        public string ToString(string format, IFormatProvider formatProvider) => $"({VectorFormatter.JoinComponents(format ?? "F2", formatProvider, x, y)})";
    }

    public partial struct Vector3 : IFormattable
    {
        public float x, y, z;

        public Vector3(float x, float y) : this(x, y, 0) { }
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 zero => default;
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 forward => new Vector3(0, 0, 1);
        (float, float, float) Key => (x, y, z);

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public override string ToString() => ToString(null, null);
        public string ToString(string format, IFormatProvider formatProvider) => $"({VectorFormatter.JoinComponents(format ?? "F2", formatProvider, x, y, z)})";
    }

    public partial struct Vector4 : IFormattable
    {
        public float x, y, z, w;

        public Vector4(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
        public static Vector4 zero => default;
        (float, float, float, float) Key => (x, y, z, w);

        public override string ToString() => ToString(null, null);
        public string ToString(string format, IFormatProvider formatProvider) => $"({VectorFormatter.JoinComponents(format ?? "F2", formatProvider, x, y, z, w)})";
    }

    public partial struct Vector2Int
    {
        public Vector2Int(int x, int y) => (this.x, this.y) = (x, y);
        public static Vector2Int zero => default;
        public int x { get; set; }
        public int y { get; set; }
        (int, int) Key => (x, y);
        public static implicit operator Vector2(Vector2Int v) => new Vector2(v.x, v.y);
        public override string ToString() => Key.ToString();
    }

    public partial struct Vector3Int
    {
        public Vector3Int(int x, int y, int z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3Int zero => default;
        public int x { get; set; }
        public int y { get; set; }
        public int z { get; set; }
        (int, int, int) Key => (x, y, z);
        public override string ToString() => Key.ToString();
    }

    public partial struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
        public static Quaternion identity => new Quaternion(0, 0, 0, 1);
        (float, float, float, float) Key => (x, y, z, w);
    }

    public partial struct Matrix4x4 { }

    public partial struct Rect
    {
        public Rect(float x, float y, float width, float height) => (this.x, this.y, this.width, this.height) = (x, y, width, height);
        public Rect(Vector2 position, Vector2 size) : this(position.x, position.y, size.x, size.y) { }
        public static Rect zero => default;
        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }
        public Vector2 position => new Vector2(x, y);
        public Vector2 size => new Vector2(width, height);
        (float, float, float, float) Key => (x, y, width, height);
        public override string ToString() => FormattableString.Invariant($"(x:{x:F2}, y:{y:F2}, width:{width:F2}, height:{height:F2})");
    }

    public partial struct RectInt
    {
        public RectInt(int xMin, int yMin, int width, int height) => (x, y, this.width, this.height) = (xMin, yMin, width, height);
        public int x { get; set; }
        public int y { get; set; }
        public int width { get; set; }
        public int height { get; set; }
        (int, int, int, int) Key => (x, y, width, height);
        public override string ToString() => $"(x:{x}, y:{y}, width:{width}, height:{height})";
    }

    public partial struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, extents) = (center, size * 0.5f);
        public Vector3 center { get; set; }
        public Vector3 extents { get; set; }
        public Vector3 size { get => extents * 2; set => extents = value * 0.5f; }
        (Vector3, Vector3) Key => (center, extents);
        public override string ToString() => $"Center: {center}, Extents: {extents}";
    }

    public partial struct BoundsInt
    {
        public BoundsInt(Vector3Int position, Vector3Int size) => (this.position, this.size) = (position, size);

        public BoundsInt(int xMin, int yMin, int zMin, int sizeX, int sizeY, int sizeZ)
            : this(new Vector3Int(xMin, yMin, zMin), new Vector3Int(sizeX, sizeY, sizeZ)) { }

        public Vector3Int position { get; set; }
        public Vector3Int size { get; set; }
        (Vector3Int, Vector3Int) Key => (position, size);
        public override string ToString() => $"Position: {position}, Size: {size}";
    }

    public partial struct Hash128
    {
        readonly string digits;

        Hash128(string digits) => this.digits = digits;
        string Key => (digits ?? "").PadRight(32, '0');
        public static Hash128 Parse(string hashString) => new Hash128(hashString.ToLowerInvariant());
        public override string ToString() => Key;
    }

    public partial struct Mathf
    {
        public const float PI = (float)Math.PI, Deg2Rad = PI / 180, Rad2Deg = 180 / PI, Infinity = float.PositiveInfinity;

        public static float Abs(float f) => Math.Abs(f);
        public static int Abs(int value) => Math.Abs(value);
        public static float Min(float a, float b) => a < b ? a : b;
        public static int Min(int a, int b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
        public static int Max(int a, int b) => a > b ? a : b;
        public static float Clamp(float value, float min, float max) => value < min ? min : Min(value, max);
        public static int Clamp(int value, int min, int max) => value < min ? min : Min(value, max);
        public static float Clamp01(float value) => Clamp(value, 0, 1);
        public static float Lerp(float a, float b, float t) => a + (b - a) * Clamp01(t);
        public static float Sqrt(float f) => (float)Math.Sqrt(f);
        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Round(float f) => (float)Math.Round(f);
        public static float Floor(float f) => (float)Math.Floor(f);
        public static float Ceil(float f) => (float)Math.Ceiling(f);
        public static int RoundToInt(float f) => (int)Round(f);
        public static int FloorToInt(float f) => (int)Floor(f);
        public static int CeilToInt(float f) => (int)Ceil(f);
        public static bool Approximately(float a, float b) => Abs(a - b) <= 1e-6f * Max(Abs(a), Abs(b));
    }
}
