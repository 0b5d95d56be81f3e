"""Places rendered pages on paper: card sheets, booklets and bundles. It sees only PDF bytes and sizes."""
