format: 1
name: The Keeper's Kit
credits: >
  An unofficial play aid, in our own words. Its moves match those of tremulus, by Reality Blurs, though the rules text
  that it follows names no game. You need the book to play.
language: en-GB
theme: horror
dice: 2d6
results: {hit: 7+, miss: 6-}
labels: {gm: Keeper}

stats: [Reason, Passion, Might, Luck, Affinity]

terms:
  Trust: your faith in one other character, which need not be returned
  Lore: points gained from Convince and Puzzle Things Out
  Harm: damage to the body, on a track of six segments
  shock: damage to the mind, marked on the Sanity track
  Sanity: the track of six segments on which shock is marked
  Broken: segment 4 of Harm
  Grievous: segment 5 of Harm
  Dying: segment 6 of Harm
  Traumatized: segment 4 of Sanity
  Hysteric: segment 5 of Sanity
  Deranged: segment 6 of Sanity
  stock: medical supplies
  stock spent: the supplies used on one treatment
  damage suffered: the harm or shock left after protections
  hard move: a Keeper move that nobody can interrupt
  hold: points kept to spend later
  forward: applies to your next roll
  ongoing: applies to every roll while it lasts

bundles:
  table: [player-moves, character, keeper-moves, framework, hazard, hazard-cards]
