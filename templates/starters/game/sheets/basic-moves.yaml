kind: sheet
name: Basic Moves
template: move-sheet
orientation: portrait
columns: 2
for: everyone
blocks:
  - type: moves
    content:
      - name: Take a Risk
        roll: Grit
        text: When *you press on despite danger*, say what you fear.
        results:
          10+: You come through.
          7-9: You come through, but choose 1.
          miss: What you feared comes true.
        options:
          - Mark [[Strain]].
          - Spend 1 [[Supplies]].
      - name: Ask a Favour
        roll: Charm
        text: When *you ask a stranger for help*, say what you offer.
        results:
          10+: They agree.
          7-9: They want payment first.
          miss: Word of you spreads.
      - name: Make Camp
        text: When *you rest for the night*, spend 1 [[Supplies]] and clear 1 [[Strain]].
  - {type: lines, title: House Rules, rows: 3, grow: true}
