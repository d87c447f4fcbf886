using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using UnityEngine;
using UnityEngine.UIElements;

namespace UnityDouble
{
    /// <summary>Runs test cases, each on a fresh panel.</summary>
    public static class Stage
    {
        static readonly StringBuilder Output = new StringBuilder();
        static TestPanel panel;

        public static VisualElement Root => (panel ??= new TestPanel()).Root;

        public static T Mount<T>() where T : VisualElement, new() => Mount(new T());
        public static void Print(object text) => Output.Append(Tree.FormatValue(text)).Append('\n');

        public static T Mount<T>(T element) where T : VisualElement
        {
            Root.Add(element);
            Frames.Tick();
            return element;
        }

        /// <summary>Checks the texts on the panel after one more frame.</summary>
        public static void Shows(string texts)
        {
            Frames.Tick();
            Check.Equal(texts, Tree.Texts(Root));
        }

        /// <summary>
        /// Each input line contains a type, a method and resource directories, separated by tabs. Each output
        /// line contains the failure and the printed text in Base64.
        /// </summary>
        public static void Serve(Assembly cases)
        {
            using var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
            var responses = Console.Out;
            Console.SetOut(Console.Error);
            while (input.ReadLine()?.Split('\t') is string[] fields)
            {
                var failure = RunTest(cases.GetType(fields[0], true).GetMethod(fields[1]), fields.Skip(2).ToArray());
                responses.WriteLine($"case:{EncodeBase64(failure)}:{EncodeBase64(Output.ToString())}");
            }
        }

        static string RunTest(MethodInfo test, string[] resourceDirectories)
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            Output.Clear();
            panel = null;
            var failure = CaptureException(() =>
            {
                Host.Reset();
                Host.IsPlaying = Host.IsEditor = Host.IsDebugBuild = true;
                foreach (var directory in resourceDirectories) Assets.AddFolder(directory);
                ((Action)test.CreateDelegate(typeof(Action)))();
            });
            failure += string.Concat(Logs.Entries.Where(entry => entry.Type != LogType.Log).Take(10).Select(entry => $"\nLogged {entry}"));
            return failure + CaptureException(Host.Reset);
        }

        static string CaptureException(Action action)
        {
            try
            {
                action();
                return "";
            }
            catch (Exception exception)
            {
                return exception.ToString();
            }
        }

        static string EncodeBase64(string text) => Convert.ToBase64String(Encoding.UTF8.GetBytes(text));
    }
}
