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
      - Name the tyrant that Sharn raised. What scrap of good did that rule leave?
      - Which vital ground is still in Sharn's hands?
  - name: Charsa
    text: miners
    entries:
      - An old Charsa prophecy is said to concern the Shadow. What does it foretell?
      - How did Charsa earn every other clan's respect?
  - name: Toltho
    text: crafters, farmers
    entries:
      - Toltho hands made a relic. What is it, and which clan has it now?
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
      - Thedon raised a place of great importance, and keeps it yet. What is it?
      - Which bodily feature marks out every Thedon?
  - name: Molthas
    text: mountaineers
    entries:
      - What makes Molthas shun the world, and what were its people like before?
      - Which age-old stronghold in the peaks is theirs?
  - name: Royshan
    text: warriors
    entries:
      - What makes every clan dread a Royshan fighter?
      - Royshan has vowed never to turn one secret on the other clans. What is it?
