# The numbers and qualities are the Quick Start's. The lines of flavour are ours.
kind: deck
name: NPC Cards
card: npc
blanks: 3
cards:
  - name: Thug
    icon: bowler
    stats: {Movement: 10, Dodge: 5, Evasion: 5, Melee: 6, Ranged: 5, Intellect: 5, HP: 1, Armor: 0}
    qualities: [Undisciplined]
    flavour: Paid by the hour, and overpaid.

  - name: Elite Guard
    icon: helmet
    stats: {Movement: 10, Dodge: 6, Evasion: 5, Melee: 6, Ranged: 7, Intellect: 6, HP: 3, Armor: 2}
    qualities: [Fireteam, Watchful]
    flavour: Drilled, polished and wide awake.

  - name: Specialist
    icon: gas-mask
    stats: {Movement: 10, Dodge: 6, Evasion: 6, Melee: 6, Ranged: 6, Intellect: 6, HP: 1, Armor: 2}
    flavour: Brought in for one job, with the tools for it.

  - name: Guard Dog
    icon: dog
    stats: {Movement: 16, Dodge: 4, Evasion: 6, Melee: 7, Ranged: "-", Intellect: 5, HP: 1, Armor: 0}
    qualities: [Bite, Pack Hunter]
    flavour: It heard you at the gate.

  - name: Horse, trained
    icon: horse
    stats: {Movement: 20, Dodge: 6, Evasion: 6, Melee: 5, Ranged: "-", Intellect: 5, HP: 2, Armor: 0}
    tags: [Stampede]
    flavour: Steady under fire, up to a point.

  - name: Bear
    icon: bear
    stats: {Movement: 6, Dodge: 6, Evasion: 6, Melee: 8, Ranged: "-", Intellect: 5, HP: 3, Armor: 1}
    qualities: [Bite]
    tags: [Stampede]
    flavour: In no hurry. It has never needed to be.

  - name: Rats
    icon: rat
    stats: {Movement: 10, Dodge: 4, Evasion: 6, Melee: 6, Ranged: "-", Intellect: 5, HP: 1, Armor: 0}
    qualities: [Bite]
    flavour: Every city has more of them than people.

  - name: Wolf
    icon: wolf
    stats: {Movement: 8, Dodge: 4, Evasion: 6, Melee: 4, Ranged: "-", Intellect: 5, HP: 1, Armor: 0}
    qualities: [Bite, Pack Hunter]
    flavour: The one you can see is not the problem.

  - name: Megasloth
    icon: sloth
    stats: {Movement: 12, Dodge: 6, Evasion: 4, Melee: 7, Ranged: "-", Intellect: 5, HP: 5, Armor: 2}
    qualities: [Cleave]
    flavour: Extinct, in most worlds.

  - name: Cyborg
    icon: cyborg
    stats: {Movement: 10, Dodge: 6, Evasion: 6, Melee: 6, Ranged: 5, Intellect: 5, HP: 3, Armor: 0}
    flavour: Something ticks under the greatcoat.

  - name: Fascinator Drone
    icon: drone
    stats: {Movement: 8, Dodge: 6, Evasion: 6, Melee: 5, Ranged: "-", Intellect: 5, HP: 1, Armor: 0}
    qualities: [Transmitter]
    flavour: What one has seen, the rest soon know.

  - name: Security Roterdrone
    icon: rotor
    stats: {Movement: 12, Dodge: 6, Evasion: 7, Melee: "-", Ranged: 5, Intellect: "-", HP: 1, Armor: 0}
    tags: [Automaton, Flying Drone]
    flavour: A whirr overhead, then a searchlight.

  - name: Cyborg Bodyguard
    icon: shield
    stats: {Movement: 6, Dodge: 6, Evasion: 6, Melee: 6, Ranged: 5, Intellect: 5, HP: 3, Armor: 0}
    qualities: [Watchful]
    tags: [Cyborg]
    flavour: Always between you and the lady.

  - name: C-44 Fascinator Drone
    icon: swarm
    stats: {Movement: 5, Dodge: 4(6), Evasion: 4(6), Melee: 5, Ranged: "-", Intellect: 5, HP: 1, Armor: 0}
    qualities: [Transmitter]
    tags: [Automaton Lv6, Tiny, Swarmer, Hivemind]
    flavour: Packed by the rack, and waking one by one.

  - name: Cecilia Ashcroft
    icon: lady
    role: Agent
    stats: {Movement: 6, Dodge: 6, Evasion: 6, Melee: 6, Ranged: 6, Intellect: 7, HP: 4, Armor: 1}
    tags: [Cyborg]
    flavour: She knows where the back door is.
