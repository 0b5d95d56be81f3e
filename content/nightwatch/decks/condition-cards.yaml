kind: deck
name: Condition Cards
card: condition
blanks: 5
cards: {from: conditions}
