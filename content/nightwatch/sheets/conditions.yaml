kind: sheet
name: Conditions
template: move-sheet
orientation: portrait
columns: 2
pages: 2
emblem: spiral
title: [Conditions, Who Has What]
footer:
  - An unofficial play aid
  - An unofficial play aid. This page is our addition, not in the book.

blocks:
  - {type: list, from: conditions}

  - type: text
    style: panel
    content: >
      A grapple or a Bite leaves you [[Restrained]], which the Quick Start never defines. **Our ruling:** play it as
      Ensnared, but end it as the grapple or Bite directs. [[Startled]] is undefined too, and left to the PM.

  - {type: lines, title: Your Rulings, rows: 1, grow: true}

  - type: table
    title: Conditions in Play
    break: page
    span: 2
    columns: [Character, Condition, Ends When, {name: Over, boxes: 1, width: 9}]
    rows: 10
    grow: true

  - type: table
    title: Lasting Injuries
    hint: a Maimed limb needs Surgery within 24 hours
    span: 2
    columns: [Character, Injury, Day and Hour, {name: Saved, boxes: 1, width: 9}]
    rows: 5

  - type: list
    title: As Each Round Starts
    hint: who must roll
    style: panel
    span: 2
    columns: 2
    content:
      - "**Bleeding Out:** Hardiness, +1 TN per full 2 HP below 0."
      - "**Dazed:** Hardiness, to end it."
      - "**Fear:** Intellect, or flee."
      - "**Paralyzed:** Discipline, to end it."
