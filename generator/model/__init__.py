"""Frozen models of a game's content and of what is printed from it. Nothing here reads or writes a file."""
