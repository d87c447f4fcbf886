"""`v-once`. `change_detection.py` reads it."""

from bridge.sharq.analysis.directive import Directive

V_ONCE = Directive("v-once", "Evaluates the bindings of the element and its content once.", snippet=None)
