"""The ways in: the page's worker, the Gomocup protocol and the command line."""
