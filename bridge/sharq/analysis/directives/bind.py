"""`v-bind:name`, usually written `:name`."""

from bridge.sharq.analysis.directive import Directive
from bridge.sharq.analysis.settings import read_setting

V_BIND = Directive(
    "v-bind:", "The long form of `:`.", read_setting, prefixes=(":",), argument_kind="attribute", snippet=None
)
