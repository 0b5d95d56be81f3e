kind: list
entries:
  - {name: First entry, text: a few words on it}
  - {name: Second entry, text: a few more}
