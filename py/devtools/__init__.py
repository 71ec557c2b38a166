"""Checks and measurements of this repository. The wheel leaves them out."""
