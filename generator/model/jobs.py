"""One piece of rendering, as it is sent to a worker."""

from typing import NamedTuple

from generator.model.documents import Caption, Document
from generator.model.pack import Look
from generator.model.parts import Format


class RenderJob(NamedTuple):
    document: Document | Caption
    look: Look
    format: Format
