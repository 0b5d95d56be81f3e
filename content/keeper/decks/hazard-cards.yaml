kind: deck
name: Hazard Cards
for: gm
card: hazard-card
blanks: 3
cards: {from: hazards}
