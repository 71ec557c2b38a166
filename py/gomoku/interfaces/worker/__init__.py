"""The Python side of the page's worker. docs/programmers/worker.md describes its messages."""
