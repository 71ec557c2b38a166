"""Matches between two engines, with statistics."""
