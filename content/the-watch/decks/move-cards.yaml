kind: deck
name: Playbook Moves
for: extra
card: move-card
cards: {from: playbook.moves}
