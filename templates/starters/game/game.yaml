name: New Game
credits: By you.
language: en
theme: {base: plain, accent: "#2f5d50"}
players: 2..4
dice: 2d6
results: {hit: 7+, miss: 6-}
stats:
  Grit: holding on
  Wits: seeing a way
  Charm: winning people over
terms: [Supplies, Strain]
