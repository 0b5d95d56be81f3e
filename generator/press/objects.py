"""Plain Python values as pypdf's objects."""

from typing import Any

from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)


def pdf_value(value: Any) -> Any:
    """A plain string is a name, such as "/Form". Text must come as a TextStringObject."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(key): pdf_value(each) for key, each in value.items()})
    if isinstance(value, list | tuple):
        return ArrayObject(map(pdf_value, value))
    return {str: NameObject, bool: BooleanObject, int: NumberObject, float: FloatObject}[type(value)](value)


def stream(data: bytes, keys: dict[str, Any]) -> StreamObject:
    plain = DecodedStreamObject()
    plain.set_data(data)
    plain.update(pdf_value(keys))
    return plain.flate_encode()
