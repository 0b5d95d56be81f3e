kind: sheet
template: worksheet
for: table
blocks:
  - type: text
    style: callout
    content: Say what this sheet is for. Text may be **bold** or *italic*.
  - {id: place, type: field, title: Place}
  - id: supplies
    type: checklist
    title: Supplies
    choose: 2
    content: [A lamp, A rope, A map]
  - {id: time, type: track, title: Time, shape: clock, content: 6}
  - id: questions
    type: prompts
    title: Questions
    break: column
    rows: 2
    content: ["Who sent you?", "What did you leave behind?"]
  - {id: notes, type: lines, title: Notes, rows: 4, grow: true}
