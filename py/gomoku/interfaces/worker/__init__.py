"""The Python side of the page's worker. docs/worker.md describes its messages."""
