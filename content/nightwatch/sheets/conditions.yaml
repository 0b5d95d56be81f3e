kind: sheet
name: Conditions
template: move-sheet
orientation: portrait
columns: 2
pages: 1
emblem: spiral
footer: An unofficial play aid

blocks:
  - {type: threats, from: conditions}

  - type: text
    style: panel
    content: >
      A grapple or a Bite leaves you [[Restrained]], which the Quick Start never defines. **Our ruling:** play it as
      Ensnared, but end it as the grapple or Bite directs. [[Startled]] is undefined too, and left to the PM.

  - type: table
    title: Who Has What
    span: 2
    columns: [Character, Condition, Ends When]
    rows: 2
    grow: true
