using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    public partial struct Color : IFormattable
    {
        public float r, g, b, a;

        public Color(float r, float g, float b) : this(r, g, b, 1) { }
        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);

        public static Color clear => default;
        public static Color black => new Color(0, 0, 0);
        public static Color white => new Color(1, 1, 1);
        public static Color gray => new Color(0.5f, 0.5f, 0.5f);
        public static Color grey => gray;
        public static Color red => new Color(1, 0, 0);
        public static Color green => new Color(0, 1, 0);
        public static Color blue => new Color(0, 0, 1);
        public static Color cyan => new Color(0, 1, 1);
        public static Color magenta => new Color(1, 0, 1);
        public static Color yellow => new Color32(255, 235, 4, 255);
        (float, float, float, float) Key => (r, g, b, a);

        public static Color Lerp(Color a, Color b, float t) =>
            new Color(Mathf.Lerp(a.r, b.r, t), Mathf.Lerp(a.g, b.g, t), Mathf.Lerp(a.b, b.b, t), Mathf.Lerp(a.a, b.a, t));

        public override string ToString() => ToString(null, null);
        public string ToString(string format, IFormatProvider formatProvider) => $"RGBA({VectorFormatter.JoinComponents(format ?? "F3", formatProvider, r, g, b, a)})";
    }

    public partial struct Color32
    {
        public byte r, g, b, a;

        public Color32(byte r, byte g, byte b, byte a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);

        public static implicit operator Color(Color32 c) => new Color(c.r / 255f, c.g / 255f, c.b / 255f, c.a / 255f);
        public static implicit operator Color32(Color c) => new Color32(ToByte(c.r), ToByte(c.g), ToByte(c.b), ToByte(c.a));
        public override string ToString() => $"RGBA({r}, {g}, {b}, {a})";
        static byte ToByte(float channel) => (byte)Mathf.Round(Mathf.Clamp01(channel) * 255);
    }

    public partial class ColorUtility
    {
        // Unity documents these names only, far fewer than USS has.
        static readonly Dictionary<string, string> Names = (
            "red=f00 cyan=0ff blue=00f darkblue=0000a0 lightblue=add8e6 purple=800080 yellow=ff0 lime=0f0 fuchsia=f0f " +
            "white=fff silver=c0c0c0 grey=808080 black=000 orange=ffa500 brown=a52a2a maroon=800000 green=008000 " +
            "olive=808000 navy=000080 teal=008080 aqua=0ff magenta=f0f"
        ).Split(' ').Select(pair => pair.Split('=')).ToDictionary(pair => pair[0], pair => "#" + pair[1], StringComparer.OrdinalIgnoreCase);

        public static bool TryParseHtmlString(string htmlString, out Color color)
        {
            color = Color.white;
            var text = Names.TryGetValue(htmlString ?? "", out var named) ? named : htmlString ?? "";
            if (!Regex.IsMatch(text, "^#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$", RegexOptions.IgnoreCase)) return false;
            var digits = (text.Length < 7 ? Regex.Replace(text.Substring(1), ".", "$0$0") : text.Substring(1)) + "ff";
            byte ParseChannel(int index) => Convert.ToByte(digits.Substring(index * 2, 2), 16);
            color = new Color32(ParseChannel(0), ParseChannel(1), ParseChannel(2), ParseChannel(3));
            return true;
        }

        public static string ToHtmlStringRGB(Color color) => ToHtmlStringRGBA(color).Substring(0, 6);

        public static string ToHtmlStringRGBA(Color color)
        {
            Color32 bytes = color;
            return $"{bytes.r:X2}{bytes.g:X2}{bytes.b:X2}{bytes.a:X2}";
        }
    }
}
