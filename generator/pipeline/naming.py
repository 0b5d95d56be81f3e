"""Variants get their own file names, so that one does not overwrite another."""

from generator.pipeline.request import Request


def variant_suffix(request: Request) -> str:
    form, printing = request.format, request.printing
    words = [
        form.paper != "letter" and form.paper,
        form.booklet and "booklet",
        printing.single_sided and "single-sided",
        printing.flip and f"flip-{printing.flip}",
        printing.cards != "duplex" and printing.cards,
        form.bleed and "bleed",
    ]
    return "".join(f"-{word}" for word in words if word)
