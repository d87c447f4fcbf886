"""The resolved type of a tag."""

from collections.abc import Mapping
from typing import NamedTuple

from bridge.sharq.data import uitk
from bridge.sharq.names import normalize_name
from bridge.sharq.results import Interface, PropInfo


class Target(NamedTuple):
    """The type of the element that a tag creates."""

    name: str
    type: str
    control: uitk.Control
    """Its UI Toolkit members. For a component or an unknown type, those of VisualElement."""
    is_control: bool = True
    inheritance_chain: tuple[Interface, ...] = ()
    """For a component, its interface followed by those of its `.sharq` base classes."""
    props: Mapping[str, tuple[str, PropInfo]] = {}
    """Each prop's name and info, keyed both by its exact name and by `-` plus its normalized name."""

    @property
    def is_open(self) -> bool:
        """Whether it may have props and events that no `.sharq` file declares."""
        return not self.is_control and (
            not self.inheritance_chain or self.inheritance_chain[-1]["base"] not in (None, "SusComponent")
        )

    def find_prop(self, name: str) -> tuple[str, PropInfo] | None:
        exact_match = self.props.get(name)
        return exact_match if exact_match and exact_match[1]["public"] else self.props.get("-" + normalize_name(name))
