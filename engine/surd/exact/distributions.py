"""Probabilities and quantiles that have no closed form."""
