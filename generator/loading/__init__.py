"""Reads packs and lone files, and merges forms, lists and answers into printed documents."""
