kind: form
template: card
size: poker
blocks:
  - {id: move, type: moves, required: true}
  - {type: lines, rows: 0, grow: true}
