using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.UIElements
{
    public struct UQueryBuilder<T> where T : VisualElement
    {
        readonly IEnumerable<T> matches;

        internal UQueryBuilder(IEnumerable<T> matches) => this.matches = matches;

        public UQueryBuilder<T> Where(Func<T, bool> selectorPredicate) => new UQueryBuilder<T>(matches.Where(selectorPredicate));
        public UQueryBuilder<T> Class(string classname) => Where(element => string.IsNullOrEmpty(classname) || element.ClassListContains(classname));
        public UQueryBuilder<T> Name(string id) => Where(element => string.IsNullOrEmpty(id) || element.name == id);
        public List<T> ToList() => matches.ToList();
        public void ToList(List<T> results) => results.AddRange(matches);
        public T First() => matches.FirstOrDefault();
        public T Last() => matches.LastOrDefault();
        public T AtIndex(int index) => matches.ElementAtOrDefault(index);
        public void ForEach(Action<T> funcCall) => ToList().ForEach(funcCall);
        public static implicit operator T(UQueryBuilder<T> s) => s.First();
    }

    public static class UQueryExtensions
    {
        public static T Q<T>(this VisualElement e, string name = null, params string[] classes) where T : VisualElement => e.Query<T>(name, classes);
        public static T Q<T>(this VisualElement e, string name = null, string className = null) where T : VisualElement => e.Query<T>(name, className);
        public static VisualElement Q(this VisualElement e, string name = null, params string[] classes) => e.Query(name, classes);
        public static VisualElement Q(this VisualElement e, string name = null, string className = null) => e.Query(name, className);
        public static UQueryBuilder<VisualElement> Query(this VisualElement e) => e.Query<VisualElement>();
        public static UQueryBuilder<VisualElement> Query(this VisualElement e, string name = null, params string[] classes) => e.Query<VisualElement>(name, classes);
        public static UQueryBuilder<VisualElement> Query(this VisualElement e, string name = null, string className = null) => e.Query<VisualElement>(name, className);

        public static UQueryBuilder<T> Query<T>(this VisualElement e, string name = null, params string[] classes) where T : VisualElement =>
            (classes ?? Array.Empty<string>()).Aggregate(e.Query<T>(name), (query, className) => query.Class(className));

        public static UQueryBuilder<T> Query<T>(this VisualElement e, string name = null, string className = null) where T : VisualElement =>
            new UQueryBuilder<T>(TraverseDepthFirst(e ?? throw new ArgumentNullException(nameof(e))).OfType<T>()).Name(name).Class(className);

        static IEnumerable<VisualElement> TraverseDepthFirst(VisualElement root)
        {
            var stack = new Stack<VisualElement>(new[] { root });
            while (stack.Count > 0)
            {
                var element = stack.Pop();
                yield return element;
                for (var index = element.children.Count - 1; index >= 0; index--) stack.Push(element.children[index]);
            }
        }
    }
}
