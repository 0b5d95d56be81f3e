kind: sheet
name: The Crystal Ball
template: worksheet
orientation: portrait
columns: 3
pages: 1
emblem: crystal-ball
footer: An unofficial play aid. The mat and its dial are our additions.

blocks:
  - type: image
    content: ../art/crystal-ball.svg
    alt: A crystal ball that shows a city, ringed by ten cogs numbered 1 to 10
    span: 3
    rows: 20
    grow: true

  - type: text
    title: Deal
    content: >
      Fan cards face up across the ball: one for each player, one for the PM and one for each enemy Agent, ten at most.
      After the first Round, 1 [[Resolve]] replaces a card.

  - type: text
    title: Pick
    break: column
    content: >
      At first, the players pick first if they started the fight; if not, the PM does. After that, whoever held the
      highest card last Round has first pick.

  - type: text
    title: Count Up
    break: column
    content: >
      Move a coin round the cogs from 1 to 10. On our cards, an effect for "this Round" holds from when it is declared.
      Any other happens on its holder's turn.
