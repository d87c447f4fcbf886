#nullable enable
#if UNITY_EDITOR || DEBUG
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.UIElements;

namespace Sharq.Core
{
    /// <summary>
    /// Records a template's changes to the root element, so that they can be reverted before a rebuild.
    /// </summary>
    internal sealed class RootElementSnapshot
    {
        static readonly (Func<VisualElement, object> Get, Action<VisualElement, object> Set)[] s_attributes =
        {
            (element => element.name, (element, value) => element.name = (string)value),
            (element => element.tooltip, (element, value) => element.tooltip = (string)value),
            (element => element.enabledSelf, (element, value) => element.SetEnabled((bool)value)),
            (element => element.pickingMode, (element, value) => element.pickingMode = (PickingMode)value),
            (element => element.focusable, (element, value) => element.focusable = (bool)value),
            (element => element.delegatesFocus, (element, value) => element.delegatesFocus = (bool)value),
            (element => element.tabIndex, (element, value) => element.tabIndex = (int)value),
            (element => element.viewDataKey, (element, value) => element.viewDataKey = (string)value),
            (element => element.languageDirection,
                (element, value) => element.languageDirection = (LanguageDirection)value),
        };

        readonly VisualElement _root;
        List<string>? _templateClasses;
        object[]? _valuesBeforeBuild, _valuesAfterBuild;

        /// <summary>
        /// The attributes that the parent set. It sets them after Build, so they take precedence over any template.
        /// </summary>
        bool[]? _isOverridden;

        public RootElementSnapshot(VisualElement root) => _root = root;

        public void RecordOverrides() =>
            _isOverridden ??= ReadAttributes().Select((value, i) => !Equals(value, _valuesAfterBuild![i])).ToArray();

        public void ResetAndBuild(Action build)
        {
            var currentValues = ReadAttributes();
            _templateClasses?.FindAll(name => !BoundClasses.IsBound(_root, name)).ForEach(_root.RemoveFromClassList);
            for (var i = 0; _valuesBeforeBuild != null && i < currentValues.Length; i++)
            {
                if (!Equals(_valuesBeforeBuild[i], _valuesAfterBuild![i]))
                    s_attributes[i].Set(_root, _valuesBeforeBuild[i]);
            }
            var previousClasses = _root.GetClasses().ToList();
            _valuesBeforeBuild = _valuesAfterBuild == null ? currentValues : ReadAttributes();
            try
            {
                build();
            }
            finally
            {
                _templateClasses =
                    _root.GetClasses().Except(previousClasses).Where(name => !name.StartsWith("unity-")).ToList();
                _valuesAfterBuild = ReadAttributes();
                for (var i = 0; _isOverridden != null && i < currentValues.Length; i++)
                {
                    if (_isOverridden[i]) s_attributes[i].Set(_root, currentValues[i]);
                }
            }
        }

        object[] ReadAttributes() => Array.ConvertAll(s_attributes, attribute => attribute.Get(_root));
    }
}
#endif
