kind: sheet
name: The Clan Lands
template: worksheet
emblem: ../art/compass.svg
orientation: landscape
columns: 1
pages: 1
footer: An unofficial play aid
blocks:
  - id: how
    type: text
    place: masthead
    content: >
      **Draw as you play.** Add villages, sacred places and the site of each mission. The players name them, and say
      which clan's land they stand on.
  - {id: map, type: lines, rows: 0, sketch: true, grow: true}
