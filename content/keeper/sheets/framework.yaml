kind: sheet
name: Framework
template: worksheet
for: gm
emblem: ../art/web.svg
pages: 2
title: [Framework, The Trail]
subtitle: For the Keeper's eyes only
footer:
  - An unofficial play aid. Types, subtypes and impulses are the book's; the rest is ours.
  - An unofficial play aid. This page is our addition, not in the book.
blocks:
  - type: group
    place: masthead
    content:
      - {id: name, type: field, title: Name}
      - {id: place, type: field, title: Place}
      - {id: date, type: field, title: Date}

  - id: hazards
    type: table
    title: The Hazards
    hint: all that works against the characters; give each a worksheet or card
    span: 2
    columns:
      - {name: Hazard, width: 26}
      - {name: Type, width: 14}
      - {name: Subtype, width: 18}
      - Impulse
      - {name: Seen, boxes: 1, width: 7}
    rows: 6

  - id: mystery
    type: prompts
    title: The Mystery
    rows: 2
    grow: true
    content:
      - What has really happened?
      - What draws the characters in?
      - How does it end if they do nothing?

  - id: types
    type: list
    title: Five Types
    from: hazards
    brief: true

  - id: ties
    type: prompts
    title: What Binds Them
    break: column
    content:
      - ___ serves ___
      - ___ feeds on ___
      - ___ conceals ___
      - ___ fears ___

  - id: web
    type: lines
    title: The Web
    hint: draw the hazards and their ties
    sketch: true
    rows: 0
    grow: true

  - id: clues
    type: table
    title: Clues and Items
    hint: to hand over after Poke Around or Puzzle Things Out
    break: page
    span: 2
    columns:
      - {name: Clue or item, width: 40}
      - {name: Where it lies, width: 26}
      - Hazard it points to
      - {name: Found, boxes: 1, width: 8}
    rows: 10

  - id: bystanders
    type: table
    title: Bystanders
    hint: not hazards yet
    columns:
      - {name: Person or place, width: 42}
      - What could turn it
    rows: 5
    grow: true

  - id: notes
    type: lines
    title: Loose Threads
    hint: for next time
    break: column
    rows: 5
    grow: true

checks:
  - id: hazard-type
    of: answers
    test: >
      answers.hazards | map(attribute=1) | select | map('lower')
      | reject('in', content.types | map(attribute='name') | map('lower') | list) | list | length == 0
    message: A hazard's type is Elders, Townies, Landscape, Weird or Doom.
    at: hazards
