"""Plain Python values as pypdf's objects."""

import io
from typing import Any

from pypdf import PdfReader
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


def opened(pdf: bytes) -> PdfReader:
    """Strictly, or pypdf would first visit every object in search of damage."""
    return PdfReader(io.BytesIO(pdf), strict=True)


def stream(data: bytes, keys: dict[str, Any]) -> StreamObject:
    plain = DecodedStreamObject()
    plain.set_data(data)
    plain.update(pdf_value(keys))
    return plain.flate_encode()
