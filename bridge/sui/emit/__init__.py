"""Generates Razor, SCSS and C# from a `Plan`."""
