# Each half holds about 20 words, and each name up to 18 letters.
kind: form
template: fortune-card
size: poker
back: Nightwatch
covers: {initiative: 1..10}
blocks:
  - {id: initiative, type: field, title: Initiative, required: true, range: 1..10}
  - {id: icon, type: image}
  - {id: fortune, type: text, required: true}
  - {id: misfortune, type: text, required: true}
  - {id: misfortune_name, type: field}
  - {id: flavour, type: text}
