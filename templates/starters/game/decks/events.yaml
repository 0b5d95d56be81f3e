kind: deck
name: Events
card: event
cards: events.csv
