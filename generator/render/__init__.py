"""Turns a document into a PDF: Jinja, measuring, packing, WeasyPrint, and the proof that nothing was lost."""
