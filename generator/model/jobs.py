"""One piece of rendering, as it is sent to a worker."""

from typing import NamedTuple

from generator.model.documents import Document, Plate
from generator.model.pack import Look
from generator.model.parts import Format


class RenderJob(NamedTuple):
    document: Document | Plate
    look: Look
    format: Format
