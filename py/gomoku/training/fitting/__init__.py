"""Fitting the evaluation and the move priors to self-play games, with numpy."""
