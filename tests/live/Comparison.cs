using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using Sharq.Core;
using UnityDouble;
using UnityEngine.UIElements;

/// <summary>Each line of input is a class, its edited and compiled twin, and the plan. Each is answered with what differed.</summary>
static class Comparison
{
    const int Rounds = 4;

    static void Main()
    {
        using var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        while (input.ReadLine()?.Split('\t') is string[] fields)
        {
            Host.Reset();
            string miss;
            try
            {
                miss = Compare(Type.GetType(fields[0]), Type.GetType(fields[1]), fields[2]);
            }
            catch (Exception error)
            {
                miss = $"threw: {error}";
            }
            Console.WriteLine($"result:{Convert.ToBase64String(Encoding.UTF8.GetBytes(miss ?? ""))}");
        }
    }

    static string Compare(Type original, Type twin, string plan)
    {
        var (live, compiled) = (Mount(original), Mount(twin));
        // Independent of the generated code, so that a change in the compiler replays the same actions.
        var seed = twin.Name.Sum(letter => letter);
        // The edit comes in the middle of a game, not at its start.
        ChangeProps(live, new Random(seed));
        ChangeProps(compiled, new Random(seed));
        Frames.Advance(260);
        Logs.Take();
        if (!SharqTemplateInterpreter.TryApply(live, plan)) return $"fallback: {Logs.Take().Last()}";
        Frames.Tick();
        for (var round = 0; round <= Rounds; round++)
        {
            var (expected, actual) = (Describe(compiled), Describe(live));
            var differing = expected.Zip(actual, (a, b) => a == b ? null : $"\n  compiled: {a}\n  live:     {b}").FirstOrDefault(text => text != null);
            if (differing != null) return $"differs in round {round}: {differing}";
            var (expectedLog, actualLog) = (Play(compiled, seed + round), Play(live, seed + round));
            if (expectedLog != actualLog) return $"logs differ in round {round}:\n  compiled: {expectedLog}\n  live:     {actualLog}";
        }
        return null;
    }

    static SusComponent Mount(Type type)
    {
        var component = (SusComponent)Activator.CreateInstance(type);
        new TestPanel().Root.Add(component);
        Frames.Tick();
        return component;
    }

    /// <summary>The tree, less the root's class name, then the props, which show what handlers have done.</summary>
    static string[] Describe(SusComponent component) =>
        Tree.Dump(component).Substring(component.GetType().Name.Length).Split('\n')
            .Concat(Props(component).Select(prop => $"{prop.Name} = {Show(prop.Value.GetValue(prop.Prop))}")).ToArray();

    static string Show(object value) => value is ICollection items ? $"{items.Count} items" : value is IConvertible ? SusValue.Text(value) : $"{value != null}";

    static (string Name, object Prop, PropertyInfo Value)[] Props(SusComponent component) =>
        component.GetType().GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)
            .Where(field => field.FieldType.Name == "Prop`1").Select(field => (field.Name, field.GetValue(component), field.FieldType.GetProperty("Value"))).ToArray();

    /// <summary>Uses every control, then changes the props. Returns the kinds of error that this caused.</summary>
    static string Play(SusComponent component, int seed)
    {
        Logs.Take();
        var (random, thrown) = (new Random(seed), "");
        // A control keeps an empty label that once had text. Counting it would give the two trees different dice.
        bool IsInnerLabel(VisualElement element) => element is Label && (element.GetFirstAncestorOfType<Toggle>() != null ||
            element.GetClasses().Any(name => name.StartsWith("unity-") && name.Contains("__")));
        foreach (var element in component.Query<VisualElement>().ToList().FindAll(element => !IsInnerLabel(element)))
        {
            try
            {
                if (element.panel != null) Use(element, random);
            }
            catch (Exception error)
            {
                thrown += $"{error.GetType().Name} ";
            }
        }
        Frames.Tick();
        if (seed % 2 == 0) ChangeProps(component, random);
        Frames.Advance(260);
        return thrown + string.Join(" ", Logs.Entries.Select(entry => entry.Message.Split(':')[0]));
    }

    static void Use(VisualElement element, Random random)
    {
        switch (element)
        {
            case Button when random.Next(4) > 0:
            case Toggle when random.Next(2) > 0:
                User.Click(element);
                break;
            case TextField field when random.Next(2) > 0:
                User.Type(field, $"typed {random.Next(9)}");
                User.Commit(field);
                break;
            case Slider slider when random.Next(2) > 0: User.Choose(slider, random.Next(4)); break;
            case SliderInt slider when random.Next(2) > 0: User.Choose(slider, random.Next(4)); break;
            default:
                if (random.Next(2) > 0) User.Hover(element);
                else User.Unhover(element);
                break;
        }
    }

    static void ChangeProps(SusComponent component, Random random)
    {
        foreach (var (_, prop, value) in Props(component))
        {
            try
            {
                if (random.Next(3) > 0 && Make(value.PropertyType, random, 0) is { } made) value.SetValue(prop, made);
            }
            catch (TargetInvocationException error)
            {
                // A watcher may look for an element that the edit took out.
                UnityEngine.Debug.LogException(error.InnerException);
            }
        }
    }

    static object Make(Type type, Random random, int depth)
    {
        if (type == typeof(bool)) return random.Next(2) == 0;
        if (type == typeof(string)) return new[] { "", "a", "x", "y z", "all" }[random.Next(5)];
        if (type.IsEnum) return Enum.GetValues(type).GetValue(random.Next(Enum.GetValues(type).Length));
        if (type.IsPrimitive) return Convert.ChangeType(random.Next(9) / 2.0, type);
        if (type.IsArray || type.Name == "List`1")
        {
            var item = type.GetElementType() ?? type.GenericTypeArguments[0];
            var items = Array.CreateInstance(item, random.Next(4));
            for (var i = 0; i < items.Length; i++) items.SetValue(Make(item, random, depth + 1), i);
            return type.IsArray ? items : Activator.CreateInstance(type, items);
        }
        if (depth > 2 || type.Assembly != typeof(Comparison).Assembly) return null;
        var constructor = type.GetConstructors().FirstOrDefault();
        var instance = constructor?.Invoke(Array.ConvertAll(constructor.GetParameters(), parameter => Make(parameter.ParameterType, random, depth + 1)));
        foreach (var field in type.GetFields(BindingFlags.Instance | BindingFlags.Public).Where(_ => instance != null))
        {
            if (Make(field.FieldType, random, depth + 1) is { } value) field.SetValue(instance, value);
        }
        return instance;
    }
}
