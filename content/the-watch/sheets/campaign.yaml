kind: sheet
name: The Campaign
template: worksheet
orientation: landscape
columns: 3
for: gm
pages: 2
title: [The Campaign, The War's Toll]
footer: ["Overleaf: Devastating Complications and Change the World", An unofficial play aid]
blocks:
  - id: how
    type: text
    place: masthead
    content: >
      **The MC picks missions until a PC is Lt. Commander;** then that PC does. A phase's final mission opens once all
      but one of its others are done. Tick each mission as it ends, and give every PC the reward.

  - id: phase-1
    type: checklist
    title: Phase 1
    note: "**Defend the Remaining Clan Lands**"
    hint: dig in
    count: 5
    content:
      - {name: Defend a fort, text: mark Experience}
      - {name: Protect a supply caravan, text: no reward}
      - {name: "Rescue a clan leader, prisoners of war or both", text: mark Experience}
      - {name: Save an embattled village, text: mark Jaded}
      - name: Break a Clan Stronghold's siege
        text: final, after 3 others; mark 2 Experience, and those promoted take on new camp duties
        divider: true
    after: Then play out the change. The Shadow gains a want, a deed and a kind of servant.
  - {id: log-1, type: lines, title: The Early Days, hint: our addition, rows: 6, grow: true}

  - id: phase-2
    type: checklist
    title: Phase 2
    note: "**Take Back Lost Territory**"
    hint: push back
    break: column
    count: 6
    content:
      - {name: Recover a captured fort, text: mark Experience}
      - {name: Collect clan conscripts, text: mark Jaded}
      - {name: Retake an ancient cultural site, text: mark Experience}
      - {name: Secure a place and hold it for reinforcements, text: no reward}
      - {name: Attack a strategic point, text: mark Experience}
      - name: Drive its main force out of the Clan Lands
        text: final, after 4 others; mark 2 Experience, and those promoted take on new camp duties
        divider: true
    after: The Shadow grows again, and each PC rolls to [[Change the World]].
  - {id: log-2, type: lines, title: The Middle Days, hint: our addition, rows: 6, grow: true}

  - id: phase-3
    type: checklist
    title: Phase 3
    note: "**Assail the Shadow's Lands**"
    hint: end it
    break: column
    count: 6
    content:
      - {name: Scout the Shadow's forces, text: mark Experience}
      - {name: Head an attack on its main force, text: mark Jaded}
      - {name: Lead a dangerous feint, text: mark Experience}
      - {name: Sever its supply lines, text: mark Experience}
      - {name: Secure the lands around its stronghold, text: no reward}
      - name: Invade the Shadow's Stronghold
        text: final, after 4 others; begin the Final Confrontation
        divider: true
    after: On each of these the MC may add one [[Devastating Complication]], overleaf.
  - {id: log-3, type: lines, title: The Last Days, hint: our addition, rows: 6, grow: true}

  - id: devastating
    type: list
    title: Devastating Complications
    style: [banner, accent]
    break: page
    note: In Phase 3 only, the MC may choose one per mission. It is free, on top of any Complications owed.
    count: 7
    content:
      - "**Half the PCs,** rounded up, are terribly hurt and [[Suffer Great Harm]]."
      - "**The squad** takes crippling losses."
      - "**Women back home** fall under the Shadow's control, and violence and chaos spread."
      - "**A treasured site, building or relic** is destroyed when the Shadow slips over the border."
      - "**Assassins** cross the line and cut down many of the Watch's leaders."
      - "**A revolt at home** forces the Watch to divide its strength."
      - "**A bloody mutiny** sets part of the Watch against its commanders."
  - id: duties
    type: table
    title: Camp Duties
    hint: for PCs who were promoted
    columns: [{name: PC, width: 35}, New duty]
    rows: 5
    grow: true

  - id: change
    type: moves
    break: column
    content: [Change the World]
  - id: changes
    type: lines
    title: What Changed
    hint: as Phase 3 began
    rows: 5
    grow: true

  - id: fallen
    type: table
    title: The Fallen
    hint: our addition
    style: banner
    break: column
    columns: [{name: Name, width: 35}, Where they fell, {name: Eulogy, boxes: 1, width: 18}]
    rows: 10
    grow: true
checks:
  - id: phase-1-final
    of: answers
    at: phase-1
    test: content.phase_1[-1].name not in answers.phase_1 or answers.phase_1 | length >= 4
    message: The final mission of Phase 1 needs 3 of the other 4.
  - id: phase-2-final
    of: answers
    at: phase-2
    test: content.phase_2[-1].name not in answers.phase_2 or answers.phase_2 | length >= 5
    message: The final mission of Phase 2 needs 4 of the other 5.
  - id: phase-3-final
    of: answers
    at: phase-3
    test: content.phase_3[-1].name not in answers.phase_3 or answers.phase_3 | length >= 5
    message: The final mission of Phase 3 needs 4 of the other 5.
