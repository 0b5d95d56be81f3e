kind: list
entries: [Five PCs, 8 left, Four PCs, 6 left, Three PCs, New scene, 3 left, Hardest move, 1 left, Defeated]
