kind: playbook
name: Scout
intro: You walk a mile ahead of the others, and you see trouble first.
names: [Ash, Bryn, Corin, Dell, Emery]
stats: {Grit: +1, Wits: +2, Charm: -1}
bonds:
  - I once led ___ the wrong way, and never said so.
  - ___ can keep up with me.
moves:
  - name: Read the Ground
    roll: Wits
    text: When *you study a trail*, ask the GM what passed here.
    results:
      10+: You also learn where it is now.
      7-9: You learn how long ago.
      miss: It has doubled back.
  - name: Light Pack
    text: Once a day, [[Make Camp]] without spending [[Supplies]].
  - name: Sure Footed
    text: Take +1 when you [[Take a Risk]] on rough ground.
