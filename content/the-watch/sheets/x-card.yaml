kind: sheet
name: The X-Card
template: move-sheet
orientation: landscape
columns: 1
pages: 1
footer: The X-Card is by John Stavropoulos, tinyurl.com/x-card-rpg
blocks:
  - id: how
    type: text
    place: masthead
    content: >
      **Keep this in the middle of the table.** It is for everyone, the MC too. It does not replace looking out for one
      another: if someone goes quiet, ask.
  - {id: x, type: image, content: ../art/x.svg, alt: A large X, rows: 12, grow: true}
  - id: rule
    type: text
    title: Tap it, lift it or point to it
    style: callout
    content: Whatever troubled you is taken back or left out. You owe no reason, and nobody may shame you for it.
