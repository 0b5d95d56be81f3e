"""Pages that are drawn whole by one template, with no blocks."""

from generator.model.documents import Plate
from generator.model.pack import Look
from generator.model.parts import Format, Rendered, SheetPart
from generator.render.proof import logged_faults
from generator.render.studio import Studio


def render_plate(plate: Plate, look: Look, form: Format) -> Rendered:
    studio = Studio(look, form, "plates")
    body = studio.module(f"bundled/plates/{plate.template}").plate(plate.name.plain, *plate.size)
    document = studio.engine.lay_out(studio.html(plate.name.plain, plate.size, body))
    part = SheetPart(studio.engine.write(document), len(document.pages), plate.size)
    return Rendered(part, tuple(logged_faults(studio, plate.origin)))
