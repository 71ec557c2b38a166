"""Gomoku rules and search."""
