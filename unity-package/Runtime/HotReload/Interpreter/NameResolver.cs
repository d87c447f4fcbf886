#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Sharq.Core
{
    /// <summary>Resolves the types and members that are accessible inside one component class.</summary>
    internal sealed class NameResolver
    {
        const BindingFlags AllDeclaredFlags = MemberAccess.DeclaredInstanceFlags | BindingFlags.Static;

        static readonly Dictionary<(Assembly, string), Type?> s_typeCache = new();
        static readonly Dictionary<(Type, string), MemberInfo[]> s_memberCache = new();
        static readonly Dictionary<Assembly, Type[]> s_staticClassCache = new();
        static readonly Dictionary<Assembly, Assembly[]> s_referenceCache = new();

        public readonly Type ComponentType;
        public readonly List<string> Usings = new();
        public readonly List<Type> StaticUsings = new();
        public readonly Dictionary<string, object> Aliases = new();

        /// <summary>The component's namespace and its enclosing namespaces, each with a trailing dot.</summary>
        readonly List<string> _namespacePrefixes = new();
        readonly Dictionary<string, Type?> _simpleNameCache = new();
        readonly Assembly[] _referencedAssemblies;

        public NameResolver(Type componentType)
        {
            ComponentType = componentType;
            var segments = componentType.Namespace?.Split('.') ?? Array.Empty<string>();
            for (var count = segments.Length; count > 0; count--)
                _namespacePrefixes.Add(string.Join(".", segments, 0, count) + ".");
            _namespacePrefixes.Add("");
            if (s_referenceCache.TryGetValue(componentType.Assembly, out _referencedAssemblies)) return;
            // The editor loads hundreds of assemblies, but nearly every name resolves in a referenced one.
            var referencedNames =
                new HashSet<string>(componentType.Assembly.GetReferencedAssemblies().Select(name => name.Name));
            s_referenceCache[componentType.Assembly] = _referencedAssemblies =
                new[] { componentType.Assembly, typeof(object).Assembly, typeof(Enumerable).Assembly }.Union(
                    AllAssemblies.Where(assembly => referencedNames.Contains(assembly.GetName().Name))).ToArray();
        }

        static IEnumerable<Assembly> AllAssemblies => GetLoadedAssemblies().Where(assembly => !assembly.IsDynamic);

        public static IEnumerable<Assembly> GetLoadedAssemblies() =>
#if UNITY_6000_4_OR_NEWER
            // The AppDomain can also list assemblies that a code reload has unloaded.
            UnityEngine.Assemblies.CurrentAssemblies.GetLoadedAssemblies();
#else
            AppDomain.CurrentDomain.GetAssemblies();
#endif

        public static Type? FindComponent(string fullName) =>
            AllAssemblies.Select(assembly => assembly.GetType(fullName))
                .FirstOrDefault(typeof(SusComponent).IsAssignableFrom);

        public static IEnumerable<MethodInfo> GetOperators(Type type, string name) =>
            GetAllMembers(type, name).OfType<MethodInfo>();

        /// <param name="name">Includes the generic arity, as in <c>List`1</c>.</param>
        public Type? ResolveSimpleName(string name)
        {
            if (_simpleNameCache.TryGetValue(name, out var cached)) return cached;
            return _simpleNameCache[name] = ResolveFullName(
                _namespacePrefixes.Concat(Usings.Select(namespaceName => namespaceName + "."))
                    .Select(prefix => prefix + name).ToArray());
        }

        public Type? ResolveFullName(params string[] fullNames) =>
            FindVisibleType(fullNames, _referencedAssemblies) ?? FindVisibleType(fullNames, AllAssemblies);

        public Type? ResolveInNamespace(NamespaceNode namespaceNode, string name) =>
            namespaceNode.Name == ""
                ? ResolveFullName(name)
                : ResolveFullName(
                    _namespacePrefixes.Select(prefix => prefix + namespaceNode.QualifyName(name)).ToArray());

        /// <summary>
        /// Returns the accessible members of <paramref name="type"/> and its base types, most derived first.
        /// </summary>
        public List<MemberInfo> GetMembers(Type type, string name) =>
            GetAllMembers(type, name).Where(IsAccessible).ToList();

        public IEnumerable<MethodInfo> GetIndexers(Type type) =>
            GetTypeAndBases(type)
                .SelectMany(owner => owner.GetProperties(MemberAccess.DeclaredInstanceFlags))
                .Where(
                    property => property.GetIndexParameters().Length > 0 && property.CanRead && IsAccessible(property))
                .Select(property => property.GetMethod);

        public List<MethodInfo> FindExtensionMethods(string name, bool searchAllAssemblies) =>
            (searchAllAssemblies ? AllAssemblies : _referencedAssemblies).SelectMany(GetExtensionClasses)
                .Where(
                    staticClass => Usings.Contains(staticClass.Namespace) ||
                        _namespacePrefixes.Contains(staticClass.Namespace == null ? "" : staticClass.Namespace + "."))
                .Where(IsVisible)
                .Concat(StaticUsings)
                .SelectMany(staticClass => GetMembers(staticClass, name))
                .OfType<MethodInfo>()
                .Where(method => method.IsDefined(typeof(ExtensionAttribute), false)).ToList();

        /// <summary>
        /// Tuple element names are stored on the declaring members, not on the type. Returns the index of
        /// <paramref name="name"/> if all of the component's members of type <paramref name="tupleType"/> agree on it,
        /// and otherwise null.
        /// </summary>
        public int? FindTupleElementIndex(Type tupleType, string name)
        {
            var indices = new HashSet<int>();
            var members = MemberAccess.GetInheritanceChain(ComponentType)
                .SelectMany(owner => owner.GetMembers(AllDeclaredFlags));
            foreach (var member in members)
            {
                var (type, attributeProvider) = member switch
                {
                    FieldInfo field => (field.FieldType, (ICustomAttributeProvider)field),
                    PropertyInfo property => (property.PropertyType, property),
                    MethodInfo method => (method.ReturnType, method.ReturnParameter),
                    _ => (null, null),
                };
                var attributes = attributeProvider?.GetCustomAttributes(typeof(TupleElementNamesAttribute), false);
                if (attributes?.FirstOrDefault() is not TupleElementNamesAttribute names) continue;
                var elements = FindTupleTypes(type!)
                    .SelectMany(tuple => tuple.GenericTypeArguments.Select((_, index) => (tuple, index)));
                indices.UnionWith(
                    elements.Where((element, i) => element.tuple == tupleType && names.TransformNames[i] == name)
                        .Select(element => element.index));
            }
            return indices.Count == 1 ? indices.First() : null;
        }

        public static bool IsTuple(Type type) =>
            type.IsGenericType && type.Namespace == "System" && type.Name.StartsWith("ValueTuple`");

        public bool IsAccessible(MemberInfo member) => member switch
        {
            MethodBase method => AllowsAccess(
                method, method.IsPublic, method.IsFamily || method.IsFamilyOrAssembly,
                method.IsAssembly || method.IsFamilyOrAssembly),
            FieldInfo field => AllowsAccess(
                field, field.IsPublic, field.IsFamily || field.IsFamilyOrAssembly,
                field.IsAssembly || field.IsFamilyOrAssembly),
            Type type => AllowsAccess(
                type, type.IsNestedPublic, type.IsNestedFamily || type.IsNestedFamORAssem,
                type.IsNestedAssembly || type.IsNestedFamORAssem),
            PropertyInfo property => property.GetAccessors(true).Any(IsAccessible),
            _ => IsAccessible(((EventInfo)member).AddMethod),
        };

        bool AllowsAccess(MemberInfo member, bool isPublic, bool isProtected, bool isInternal) =>
            isPublic || member.DeclaringType == ComponentType ||
            (isProtected && member.DeclaringType.IsAssignableFrom(ComponentType)) ||
            (isInternal && member.DeclaringType.Assembly == ComponentType.Assembly);

        bool IsVisible(Type? type) => type != null && (type.IsPublic || type.Assembly == ComponentType.Assembly);

        Type? FindVisibleType(string[] fullNames, IEnumerable<Assembly> assemblies) =>
            fullNames.SelectMany(name => assemblies.Select(assembly => FindType(assembly, name)))
                .FirstOrDefault(IsVisible);

        static Type? FindType(Assembly assembly, string fullName) =>
            s_typeCache.TryGetValue((assembly, fullName), out var type)
                ? type
                : s_typeCache[(assembly, fullName)] = assembly.GetType(fullName);

        static IEnumerable<Type> FindTupleTypes(Type type) =>
            type.HasElementType
                ? FindTupleTypes(type.GetElementType())
                : new[] { type }.Where(IsTuple).Concat(type.GenericTypeArguments.SelectMany(FindTupleTypes));

        static IEnumerable<Type> GetTypeAndBases(Type type) =>
            type.IsInterface
                ? type.GetInterfaces().Prepend(type).Append(typeof(object))
                : MemberAccess.GetInheritanceChain(type);

        static MemberInfo[] GetAllMembers(Type type, string name)
        {
            if (s_memberCache.TryGetValue((type, name), out var cached)) return cached;
            // Inside its declaring class, a field-like event resolves to its backing field.
            return s_memberCache[(type, name)] = GetTypeAndBases(type)
                .SelectMany(owner => owner.GetMember(name, AllDeclaredFlags).OrderBy(member => member is EventInfo))
                .ToArray();
        }

        static Type[] GetExtensionClasses(Assembly assembly)
        {
            if (s_staticClassCache.TryGetValue(assembly, out var cached)) return cached;
            Type[] types;
            try
            {
                types = assembly.IsDefined(typeof(ExtensionAttribute), false) ? assembly.GetTypes() : Type.EmptyTypes;
            }
            catch (ReflectionTypeLoadException exception)
            {
                types = exception.Types;
            }
            return s_staticClassCache[assembly] =
                Array.FindAll(types, type => type is { IsAbstract: true, IsSealed: true, IsNested: false });
        }
    }
}
#endif
