#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.UIElements;

namespace Sharq.Core.Editor
{
    /// <summary>The trees of all hosts, in the format that bridge/live/state.py reads.</summary>
    internal sealed class StateCapture
    {
        readonly List<object> _roots = new();
        readonly List<VisualElement> _elements = new();

        /// <summary>Adds the state of <paramref name="children"/> as one host.</summary>
        public void AddHost(
            string kind, string name, string hostId, VisualElement root, IEnumerable<VisualElement> children)
        {
            var entry = CreateEntry(
                new ElementState(root) { Fingerprint = hostId, Children = ElementState.CaptureAll(children) });
            (entry["type"], entry["name"]) = (kind, name);
            _roots.Add(entry);
        }

        public string ToJson() => Json.ToText(new Dictionary<string, object> { ["roots"] = _roots });

        public void RestoreState(JsonNode commands) => SusComponent.RunWithEventsMuted(() =>
        {
            foreach (var command in commands.Items)
            {
                var (view, field, scroll) = (command["view"], command["view"]["field"], command["view"]["scroll"]);
                var state = new ElementState(_elements[command["id"].Number])
                {
                    Props = command["props"].Fields.Select(prop => (prop.Key, typeof(object), prop.Value)).ToList(),
                    Field = field.Exists
                        ? new FieldState
                        {
                            InitialValue = field[0].Value, CurrentValue = field[1].Value,
                            UncommittedText = field[2].Text,
                        }
                        : null,
                    ScrollOffset = new Vector2(
                        SusValue.To<float>(scroll[0].Value), SusValue.To<float>(scroll[1].Value)),
                    HasFocus = view["focus"].IsTrue,
                };
                state.ApplyTo(state.Element, PropState.RestoreValue, isAfterDomainReload: true);
            }
        });

        Dictionary<string, object> CreateEntry(ElementState state)
        {
            var view = new Dictionary<string, object?>();
            if (state.Field is { } field)
                view["field"] = new[] { field.InitialValue, field.CurrentValue, field.UncommittedText };
            if (state.ScrollOffset != Vector2.zero) view["scroll"] = PropState.EncodeValue(state.ScrollOffset);
            if (state.HasFocus) view["focus"] = true;
            _elements.Add(state.Element);
            return new Dictionary<string, object>
            {
                ["id"] = _elements.Count - 1,
                ["type"] = state.TypeName,
                ["name"] = state.Element.name ?? "",
                ["rowKey"] = state.RowKey,
                ["containerName"] = state.ContainerName,
                ["fingerprint"] = state.Fingerprint,
                ["propTypes"] = PropState.GetProps(state.Element)
                    .Where(each => PropState.CanEncode(each.Prop.ValueType))
                    .ToDictionary(each => each.Field.Name, each => each.Prop.ValueType.ToString()),
                ["props"] = state.Props.Where(prop => PropState.CanEncode(prop.Type))
                    .ToDictionary(prop => prop.Name, prop => PropState.EncodeValue(prop.Value)),
                ["view"] = view,
                ["children"] = state.Children.ConvertAll(CreateEntry),
            };
        }
    }
}
