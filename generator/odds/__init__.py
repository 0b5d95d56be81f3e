"""Exact chances of a game's dice. icepool is imported only when some are worked out."""
