kind: sheet
name: Pawns & Agents
template: move-sheet
orientation: portrait
columns: 2
pages: 2
for: gm
emblem: bowler
title: [Pawns & Agents, Encounter Log]
subtitle: For the Puppet Master
footer: An unofficial play aid

blocks:
  - type: list
    title: Reading an NPC Card
    note: An NPC's stats are the TNs that players must reach, 5 by default. Change them as you see fit.
    content:
      - {name: Movement., text: In feet.}
      - {name: Dodge., text: The TN to hit it in melee.}
      - {name: Evasion., text: "The TN to shoot it, or to spot it in hiding."}
      - {name: Melee and Ranged., text: The TN to defend against it. 2x6 means two attacks at TN6.}
      - {name: Intellect., text: "Its wits and nerve: the TN to sway it."}
      - {name: HP., text: At 0 it leaves the scene. A basic Pawn has 1.}
      - {name: Armor., text: Each point adds +1 TN to attacks on it.}
    after: A dash means that it lacks the stat. The Quick Start does not explain a bracketed value, such as 4(6).

  - type: list
    title: Running a Fight
    content:
      - name: Pawns.
        text: >
          All act in one turn, by default with a move and an attack each. One that declares a shot or a charge can no
          longer move freely.
      - name: Ganging up.
        text: >
          On a grid, only adjacent Pawns can Flank. Pawns divide their fire among the Associates in range, unless a
          [[Commander]] is near to focus it.
      - name: Agents.
        text: >
          Each adds a card to the Crystal Ball, may use a Fortune and may have Resolve. You may add +D4 or +D6 to the
          TN of Defense Checks and opposed checks against one.
      - name: The deck.
        text: Before any Round you may set its order. Between Rounds you may swap cards for others of equal initiative.
      - name: Ambushes.
        text: Allow the players a Perception Check first.
      - name: Cover.
        text: Say what counts as which kind before anyone declares a check.
      - name: Resolve.
        text: Award it now and then, for playing up a difficulty, heroism, a fine tale or a good laugh.

  - type: moves
    title: Qualities
    style: banner
    break: column
    content:
      - name: Bite
        text: >
          Replaces a normal attack. Whoever fails to defend is Restrained until they pass a Might Check against
          its Melee, at -2 TN in full armour.
      - name: Cleave
        text: Its attack targets everyone adjacent, allies included. Each defends as usual.
      - name: Fireteam
        text: In a Barrage, each such Pawn adds +3 TN, not +2.
      - name: Pack Hunter
        text: When Flanking, each such Pawn adds +3 TN, not +2.
      - name: Transmitter
        text: It shares what it knows with any Transmitter or Receiver.
      - name: Undisciplined
        text: It never Flanks or joins a Barrage.
      - name: Watchful
        text: Subterfuge to slip past it takes +2 TN.

  - type: options
    title: Left to the Full Game
    from: tags

  - {type: lines, title: Your Rulings on Them, rows: 3, grow: true}

  - type: table
    title: The Associates
    span: 2
    columns:
      - {name: Name and Number, width: 30}
      - {name: HP, width: 8}
      - {name: HEAT, width: 8}
      - Conditions
      - {name: Wounds, boxes: 8, width: 24}
    rows: 5

  - type: table
    title: The Opposition
    break: page
    span: 2
    columns:
      - {name: Name, width: 20}
      - Move
      - Dodge
      - Evasion
      - Melee
      - Ranged
      - Intellect
      - Armor
      - {name: Wounds, boxes: 5, width: 16}
    rows: 10
    grow: true

  - {id: odds, type: odds, title: Setting a TN, hint: "the odds by die; our addition", span: 2}

  - {type: lines, title: Ground and Cover, hint: sketch the scene, span: 2, rows: 8, sketch: true}

  - {type: track, title: Rounds, span: 2, shape: round, content: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
