"""Prints the intermediate representation as C#."""
