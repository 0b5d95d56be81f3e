kind: sheet
name: Keeper Moves and Hazards
template: move-sheet
orientation: portrait
columns: 2
for: gm
pages: 2
title: [Keeper Moves, Hazard Reference]
footer:
  - An unofficial play aid. The examples are ours.
  - An unofficial play aid. Each subtype is followed by its impulse.
blocks:
  - type: text
    place: masthead
    style: callout
    content: End each move with **"What do you do?"**

  - id: general
    type: list
    title: General Moves
    hint: at any time
    style: banner
    count: 13
    content:
      - {name: Split them up., text: "*The cellar door swings shut between them.*"}
      - {name: Take a captive., text: "*The orderlies have a bed made up.*"}
      - {name: Place someone in danger., text: "*A child steps out on the ice.*"}
      - {name: Tell of trouble somewhere else., text: "*Across the bay, the chapel bell starts to ring.*"}
      - {name: Hint at trouble to come., text: "*Every dog in town has gone.*"}
      - {name: Deprive them of their things., text: "*The satchel is slit, and the diary is missing.*"}
      - {name: Have them pay., text: "*The ferryman's fare doubles at dusk.*"}
      - {name: Turn their gear's drawback on them., text: "Look to its tags. *The shot is heard all over the moor.*"}
      - {name: "Name what it may cost, then ask.", text: "*You can reach the ledge, but not with the lamp. Will you?*"}
      - {name: "Give them an opening, free or at a price.", text: "*The clerk goes to lunch and leaves his keys.*"}
      - {name: Use their own move against them., text: "*While you study the widow, she studies you.*"}
      - {name: Leave it to the dice., text: "Have them roll +[[Luck]]. *Is there one dry match in the box?*"}
      - {name: Use a hazard's move., text: "Take it from your framework; the lists follow."}

  - id: situational
    type: list
    title: Situational Moves
    style: banner
    count: 4
    note: >
      Use these when the characters are under threat, often from a hazard, or when one of them succeeds at
      [[Poke Around]] or [[Puzzle Things Out]].
    content:
      - {name: Exchange damage., text: "*Your poker lands; so do its claws.*"}
      - {name: Deal damage., text: "*The stair gives way beneath you.*"}
      - {name: Hand over items and clues., text: "*Half a ticket lies in the grate.*"}
      - {name: Impart knowledge., text: "*You have seen this script before.*"}

  - id: foretold
    type: lines
    title: Trouble Foretold
    hint: our addition
    rows: 2
    grow: true

  - id: ordinary
    type: list
    title: Any Keeper Move
    hint: pause, then ask
    break: column
    count: 3
    note: Describe the event, but stop short of its outcome.
    content:
      - Grows out of the story so far.
      - Leaves the characters room to step in.
      - Prepares the ground for later moves.
    after: "*The wardrobe begins to tip towards you. What do you do?*"

  - id: hard
    type: list
    title: A Hard Move
    hint: finish, then ask
    style: panel
    count: 3
    note: It lands at once, it hurts, and it cannot be undone. Tell it through to the end.
    content:
      - Grows out of the story so far.
      - Gives nobody a chance to stop it.
      - Should fill the players with dread.
    after: "*It falls and pins you: 2 harm. What do you do?*"

  - id: cues
    type: list
    title: Gaining Hold
    hint: on a player's miss
    content:
      - "**Help/Hinder** gives you 1 for a hard move, if the player prefers that to the loss of Trust."
      - "**Poke Around** may give you 1 for a hard move at any time, if you let the search go on."
      - "**Sanity Check** gives you 1, unless you choose to give them -1 ongoing for the scene."

  - {id: odds, type: odds, title: The Odds, hint: "by modifier; our addition"}

  - id: hold
    type: table
    title: Hold in Hand
    hint: our addition
    columns:
      - {name: From whom, width: 32}
      - Saved for
      - {name: Spent, boxes: 1, width: 15}
    rows: 4
    grow: true

  - id: hazards
    type: threats
    break: page
    span: 2
    from: hazards
    count: 5

  - id: playing-hazards
    type: list
    title: Playing Hazards
    span: 2
    columns: 2
    content:
      - "**An impulse** may hide behind a contrary face, but always shows in the end."
      - "**Elders** need no office. They work through underlings, and in person only if trapped or exposed."
      - "**Townies** often have an unofficial leader. One member may lack their impulse, or even resist it."
      - "**The weird** can look quite harmless."
      - "**A doom** is any dire state of affairs. As a rule, it is NPCs who act out its moves."
      - "**Bystanders and scenery** can, and often should, grow into hazards as the story goes on."

checks:
  - id: complete-hazards
    test: hazards | selectattr('subtypes') | selectattr('moves') | list | length == hazards | length
    message: Every hazard type needs subtypes and moves.
    at: hazards
  - id: subtype-impulse
    test: hazards | selectattr('subtypes') | sum('subtypes', []) | rejectattr('text') | list | length == 0
    message: Every subtype needs an impulse, given as its text.
    at: hazards
