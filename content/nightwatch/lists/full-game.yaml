# Names that the Quick Start uses and never defines. Listing them lets text refer to them.
kind: list
entries:
  - {name: Alertness, text: a perk}
  - {name: Escape Artist, text: a perk}
  - {name: Fencing, text: a perk}
  - {name: R&D, text: a group of perks}
  - {name: Surgeon, text: a perk}
  - {name: Restrained, text: a condition}
  - {name: Startled, text: a condition}
  - {name: Maimed Limb, text: a flaw}
  - {name: Fanning, text: an attack}
  - {name: Troubleshooting, text: a check}
  - {name: HEAT, text: a number on the character sheet}
  - {name: Commander, text: an NPC quality}
  - {name: Receiver, text: an NPC quality}
