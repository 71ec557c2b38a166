"""Gomoku rules and search."""

__version__ = "1.0.0"
