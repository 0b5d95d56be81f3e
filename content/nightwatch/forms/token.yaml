kind: form
template: card
size: 1x1in
back: false
blocks:
  - {id: icon, type: image, required: true}
