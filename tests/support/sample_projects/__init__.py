"""Generators of projects to measure and test with."""
