kind: form
template: card
size: poker
blocks:
  # Each id is a column in the deck's spreadsheet.
  - {id: text, type: text, required: true}
  - {id: flavour, type: text, style: accent}
