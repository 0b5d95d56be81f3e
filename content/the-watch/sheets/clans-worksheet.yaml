kind: sheet
name: The Clans
template: worksheet
orientation: landscape
columns: 3
pages: 2
footer: ["Overleaf: more clans", An unofficial play aid]
blocks:
  - id: how
    type: text
    place: masthead
    content: >
      **For each PC's clan,** its player answers the first question; two from one clan answer together. The second goes
      to the player with whose PC they hold the least Camaraderie. Add a clan or two if you like, and save the rest.
  - id: clans
    type: prompts
    from: clans
    count: 10
    rows: 4
  - id: feuds
    type: table
    title: Feuds and Alliances
    hint: our addition
    columns: [{name: Clans, width: 35}, What lies between them]
    rows: 8
    grow: true
checks:
  - id: two-questions
    at: clans
    test: clans | map(attribute='entries') | map('length') | unique | list == [2]
    message: Every clan has two questions.
