kind: form
template: card
size: poker
back: Condition
blocks:
  - {id: icon, type: image}
  - {id: text, type: text, required: true}
