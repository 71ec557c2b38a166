"""Builds the static site: Pyodide, the engine compiled to WebAssembly, and the page."""
