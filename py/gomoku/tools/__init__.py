"""Tools for working on the engine, and the site builder."""
