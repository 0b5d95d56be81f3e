kind: list
entries:
  - name: Traditionalists
    text: who want the old clans back
    icon: traditionalists
    impulses: [To restore what was, To put you in your place, To hold everyone to custom]
    moves:
      - Cite ancient authority against you
      - Court allies in secret
      - Press their own clan's customs
      - Silence you or shout you down
  - name: Radicals
    text: who would sweep the old ways aside
    icon: radicals
    impulses: [To contest everything settled, To display their ways to all, To win over any willing ear]
    moves:
      - Defy a standing rule or custom
      - Give up something precious to prove a point
      - Help someone, heedless of plain danger
      - Make an example of the old-fashioned
  - name: Agents of the Shadow
    text: who serve it in secret
    icon: agents
    impulses: [To appease the mighty, To yield to a greater will, To sabotage unseen]
    moves:
      - Hit hard, out of nowhere
      - Vanish after dark
      - Let the Shadow pour through them
      - Pass themselves off as your friend
  - name: The People
    text: who are not in the Watch
    icon: people
    impulses: [To air their troubles, To thank their helpers, To stay among their own clan]
    moves:
      - Beg for what you cannot give
      - Lay their grief bare
      - Plot against the Watch
      - Come to blows, clan against clan
