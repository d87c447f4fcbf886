// The engine declares its maths types outside any namespace.
using System;
using System.Globalization;
using System.Linq;

public record struct Vector2(float x, float y)
{
    public static readonly Vector2 Zero = default;
}

public record struct Vector3(float x, float y, float z)
{
    public static readonly Vector3 Zero = default;
}

public record struct Vector4(float x, float y, float z, float w)
{
    public static readonly Vector4 Zero = default;
}

public record struct Angles(float pitch, float yaw, float roll)
{
    public static readonly Angles Zero = default;
}

public record struct Rotation
{
    Angles angles;

    public static readonly Rotation Identity = default;

    public static Rotation From(float pitch, float yaw, float roll) => new() { angles = new(pitch, yaw, roll) };
    public readonly Angles Angles() => angles;
}

public record struct Transform
{
    public static readonly Transform Zero = default;
}

public record struct Color(float r, float g, float b, float a = 1)
{
    public static readonly Color White = new(1, 1, 1), Black = new(0, 0, 0), Red = new(1, 0, 0), Transparent = new(0, 0, 0, 0);

    public readonly string Hex => "#" + Convert.ToHexString([.. new[] { r, g, b, a }.Select(ToByte)], 0, ToByte(a) == 255 ? 3 : 4);

    static byte ToByte(float part) => (byte)(Math.Clamp(part, 0, 1) * 255.999f);

    public readonly Color WithAlpha(float alpha) => this with { a = alpha };

    public static Color Lerp(in Color a, in Color b, float frac, bool clamped = true)
    {
        var t = clamped ? Math.Clamp(frac, 0, 1) : frac;
        return new(float.Lerp(a.r, b.r, t), float.Lerp(a.g, b.g, t), float.Lerp(a.b, b.b, t), float.Lerp(a.a, b.a, t));
    }

    public static bool TryParse(string value, out Color color)
    {
        var parsed = string.IsNullOrWhiteSpace(value) ? null : Parse(value);
        color = parsed ?? default;
        return parsed.HasValue;
    }

    /// <summary>Hex, rgb() and rgba(). The engine also knows names and hsl().</summary>
    public static Color? Parse(string value)
    {
        value = value?.Trim() ?? "";
        if (value.StartsWith("rgb") && value.Split(['(', ',', ')']) is { Length: 5 or 6 } words)
        {
            var parts = words[1..^1].Select(word => float.Parse(word, CultureInfo.InvariantCulture)).Append(1).ToArray();
            return new(parts[0] / 255, parts[1] / 255, parts[2] / 255, parts[3]);
        }
        if (value is not ['#', .. var hex] || hex.Length is not (3 or 4 or 6 or 8) || !hex.All(char.IsAsciiHexDigit)) return null;
        var bytes = Convert.FromHexString((hex.Length < 6 ? string.Concat(hex.Select(digit => $"{digit}{digit}")) : hex) + "FF");
        return new(bytes[0] / 255f, bytes[1] / 255f, bytes[2] / 255f, bytes[3] / 255f);
    }
}

namespace Sandbox
{
    public record struct Rect(float Left, float Top, float Width, float Height);

    public enum TextFlag { Center, LeftCenter }

    public class Texture;

    public class Material;

    public class GameResource;

    public class SoundEvent : GameResource;
}

namespace Sandbox.UI
{
    public record struct Margin(float Uniform)
    {
        public static implicit operator Margin(float value) => new(value);
    }
}
