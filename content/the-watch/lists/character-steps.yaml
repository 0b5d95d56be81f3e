kind: list
entries:
  - "**Name:** from the list, or invented."
  - "**Gender, presentation and demeanour:** the lists are encouraged, not required."
  - "**Gear:** choose 2, and describe the clan symbol."
  - "**Rank:** one PC is the Corporal. Each of the others is a Recruit, Initiate or Warden."
  - "**Clan and stats:** pick a clan, and add 1 to one stat."
  - "**Moves:** choose 2. The Spider starts with [[Mender]] and chooses only 1."
