"""Resolves the variables, bindings, events and references of a tree into a `Plan`."""
