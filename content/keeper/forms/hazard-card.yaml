kind: form
template: card
size: tarot
for: gm
blocks:
  - {id: icon, type: image, required: true}
  - {id: text, type: text, style: accent, required: true}
  - {id: subtypes, type: checklist, title: Subtype, hint: and its impulse, choose: 1, required: true}
  - {id: moves, type: list, title: Moves, required: true}
