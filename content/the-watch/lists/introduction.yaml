kind: list
entries:
  - >
    **Once you were many clans and one people,** half settled and half wandering, forever making and breaking
    alliances. The border clans grew rich on trade and travel. The plains clans trapped and foraged. Deep in the
    mountains, herders kept their flocks and their secrets.
  - >
    **Four months ago, the Shadow fell on you.** Nobody saw it coming. Its host was vast, and those it held were
    stronger than anyone should be. The border clans knew raiders, and stood to fight. But the Shadow called to their
    men, and most of them answered, and turned. Whoever lived ran to the neighbours with the news.
  - >
    **The news nearly finished you.** Old grudges flared and new ones were born, while the enemy marched on. In the end
    there was one choice left: unite, or be taken.
  - >
    **So the clans were ended.** You drew a new border, fortified it, and raised a single army to hold it: the Watch.
    No man may serve in it. Men who are still themselves are kept well behind the lines, where the Shadow cannot
    easily reach.
  - >
    **You are its soldiers.** You will hold this border, and win back what lies beyond. Your clan is gone, with its
    ways, its land and people you loved, and some days the weight of it stops you where you stand. You fight side by
    side, but the old rifts have never closed, and the Shadow pries at them all.
