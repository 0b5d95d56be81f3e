# Qualities that the Quick Start gives to NPCs and never defines.
kind: list
entries: [Automaton, Automaton Lv6, Cyborg, Flying Drone, Hivemind, Stampede, Swarmer, Tiny]
