# What every card has. Add a block here, and each card can give it as a key.
kind: form
template: card
size: poker
blocks:
  - {id: icon, type: image}
  - {id: text, type: text, required: true}
  - {id: flavour, type: text, style: accent}
