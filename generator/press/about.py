"""What a PDF says about itself."""

from dataclasses import dataclass

from pypdf.generic import DictionaryObject, TextStringObject

from generator.model.printing import Edge
from generator.press.objects import pdf_value

_DUPLEX: dict[Edge | None, str] = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", None: "/Simplex"}


@dataclass(frozen=True)
class About:
    title: str
    author: str
    subject: str
    language: str

    @property
    def facts(self) -> dict[str, TextStringObject]:
        facts = {"/Title": self.title, "/Author": self.author, "/Subject": self.subject, "/Creator": "playpress"}
        return {key: TextStringObject(value) for key, value in facts.items() if value}

    def preferences(self, edge: Edge | None) -> DictionaryObject:
        """For the PDF's catalogue. They ask viewers to print at full size on the right edge."""
        viewing = {"/PrintScaling": "/None", "/Duplex": _DUPLEX[edge], "/DisplayDocTitle": True}
        entries = {"/Version": "/1.7", "/Lang": TextStringObject(self.language), "/ViewerPreferences": viewing}
        return DictionaryObject(pdf_value(entries))
