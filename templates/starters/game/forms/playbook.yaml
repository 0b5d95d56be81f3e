kind: form
template: playbook
orientation: portrait
columns: 2
pages: 1
blocks:
  # A playbook fills a block by giving its id as a key.
  - {id: intro, type: text, required: true}
  - {id: names, type: options, title: Name, open: true, count: 4..}
  - {id: home, type: checklist, title: Home, from: homes, choose: 1}
  - {id: stats, type: stats, title: Stats, required: true, range: -1..3, sum: 2, raise: 1}
  - type: group
    style: panel
    content:
      - {id: supplies, type: track, title: Supplies, content: 4}
      - {id: strain, type: track, title: Strain, content: [Tired, Worn, Spent]}
  - {id: bonds, type: prompts, title: Bonds}
  - {id: gear, type: lines, title: Gear, rows: 3, grow: true}
  - {id: moves, type: moves, title: "{name} Moves", style: banner, break: column, required: true, choose: 2, count: 3..5}
  - {id: notes, type: lines, title: Notes, rows: 2, grow: true}
checks:
  - id: has-a-strength
    test: stats.values() | max >= 2
    message: Give every playbook one stat at +2 or more.
    at: stats
    level: warning
