"""Between a document's name and its file's."""

import re
import unicodedata

# Room is left for an ending and a variant's suffix, within the 255 bytes that file systems allow.
_LONGEST_BYTES = 180


def as_file_name(name: str) -> str:
    """The name as typed, less what some file system would refuse or a pack would skip."""
    pieces = re.split(r'\s*[<>:"/\\|?*\x00-\x1f]+\s*', unicodedata.normalize("NFC", name))
    joined = "-".join(filter(None, pieces)).encode(errors="ignore")[:_LONGEST_BYTES].decode(errors="ignore")
    return joined.strip(". ").lstrip("-")


def as_title(name: str) -> str:
    """`storm-deck` gives "Storm Deck". A name with a capital or a space in it is taken as meant."""
    if name != name.lower() or " " in name:
        return name
    return " ".join(word.capitalize() for word in re.split("[-_]+", name) if word) or name
