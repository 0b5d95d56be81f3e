kind: list
entries:
  - name: Thason
    text: herders, riders
    entries:
      - Rumour lays an ancient wrong at Thason's door. What is it?
      - What can be had from Thason and nobody else?
  - name: Morsh
    text: traders
    entries:
      - Name a hero born to Morsh. What won them their fame?
      - What puts Morsh beyond any political challenge?
  - name: Sharn
    text: hunters, gatherers
    entries:
      - Who was Sharn's tyrant? What small good did they do?
      - Which vital ground is still in Sharn's hands?
  - name: Charsa
    text: miners
    entries:
      - Which old Charsa prophecy is said to foretell the Shadow?
      - How did Charsa earn every other clan's respect?
  - name: Toltho
    text: crafters, farmers
    entries:
      - Toltho made a relic. What is it? Which clan has it now?
      - What sets Toltho eyes apart?
  - name: Dothas
    text: mystics
    entries:
      - Why can no other clan do without Dothas?
      - Dothas brought about a tragedy. What happened?
  - name: Richti
    text: nomads
    entries:
      - The Richti are said to carry something holy. What?
      - The Richti were once part of another clan. Which?
  - name: Thedon
    text: builders, masons
    entries:
      - Thedon built a vital place, and keeps it still. What is it?
      - Which bodily feature marks out every Thedon?
  - name: Molthas
    text: mountaineers
    entries:
      - Why do the Molthas hide away? What were they once like?
      - Which age-old stronghold in the peaks is theirs?
  - name: Royshan
    text: warriors
    entries:
      - What makes every clan dread a Royshan fighter?
      - What secret has Royshan vowed never to turn on a clan?
