kind: deck
name: Hazard Cards
for: gm
card: hazard-card
cards: {from: hazards}
