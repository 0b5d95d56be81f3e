kind: list
entries:
  - {name: The Coast, text: salt and rumour}
  - {name: The Hills, text: long winters}
  - {name: The City, text: debts on every street}
