kind: list
entries:
  - Recruit
  - Initiate
  - Warden
  - Corporal
  - {name: Sergeant, later: true}
  - {name: Lt. Commander, later: true}
  - {name: Commander, later: true}
  - {name: Watch Captain, later: true}
  - {name: Field Marshall, later: true}
