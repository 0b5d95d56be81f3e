kind: form
template: card
size: 2.5x2.1in
back: Condition
blocks:
  - {id: icon, type: image}
  - {id: text, type: text, required: true}
