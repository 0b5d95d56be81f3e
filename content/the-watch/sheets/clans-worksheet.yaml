kind: sheet
name: The Clans
template: worksheet
orientation: landscape
columns: 3
pages: 2
footer: ["Further on: more clans", An unofficial play aid]
blocks:
  - id: how
    type: text
    place: masthead
    content: >
      **For each PC's clan,** that player answers the first question (two from one clan answer together). The comrade
      with whom they hold the least Camaraderie answers the second. Add a clan or two if you like; save the rest.
  - id: clans
    type: prompts
    from: clans
    count: 10
    rows: 4
    grow: true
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
