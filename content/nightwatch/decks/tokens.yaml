kind: deck
name: Resolve and Fire Tokens
card: token
cards:
  - {name: Resolve, icon: resolve, copies: 40}
  - {name: Fire, icon: fire, copies: 16}
