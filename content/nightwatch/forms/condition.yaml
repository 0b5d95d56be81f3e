kind: form
template: card
size: poker
back: Condition
blocks:
  - {id: icon, type: image}
  - {id: text, type: text, required: true}
  - {id: notes, type: lines, rows: 0, grow: true}
