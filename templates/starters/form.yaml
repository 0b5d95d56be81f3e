kind: form
template: worksheet
blocks:
  - {id: intro, type: text, required: true}
  - {id: features, type: list, title: Features, count: 2..5}
  - {id: notes, type: lines, title: Notes, rows: 4, grow: true}
