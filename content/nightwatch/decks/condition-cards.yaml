kind: deck
name: Condition Cards
card: condition
blanks: 2
cards: {from: conditions}
