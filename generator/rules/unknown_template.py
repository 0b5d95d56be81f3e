"""A template is named that neither playpress nor the pack has.

A pack's own templates go in its `templates/` folder.

Fails:
    kind: sheet
    name: Log
    template: workshet
    blocks:
      - {type: lines}

Passes:
    kind: sheet
    name: Log
    template: worksheet
    blocks:
      - {type: lines}
"""

from collections.abc import Iterator

from generator.diagnostics.catalogue import Finding
from generator.model.documents import CardSettings, Document, Form
from generator.model.names import fold, suggest
from generator.model.pack import Pack
from generator.templates import CARD_TEMPLATES, SHEET_TEMPLATES, find_template

LEVEL = "error"
PREVENTS_LAYOUT = True
FIXED = True


def check(pack: Pack) -> Iterator[Finding]:
    holders: list[Form | Document] = [*pack.forms.values(), *pack.documents.values()]
    for settings in (holder.settings for holder in holders):
        kind, known = ("cards", CARD_TEMPLATES) if isinstance(settings, CardSettings) else ("sheets", SHEET_TEMPLATES)
        name = settings.template
        if name and fold(name) not in known and not find_template(name, pack.look.template_folders):
            yield Finding(name.origin, f"There is no template for {kind} called '{name}'.", suggest(name, known))
