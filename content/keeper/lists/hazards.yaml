# Printed on the Keeper's reference, the hazard worksheet and the hazard cards. A subtype's text is its impulse.
kind: list
entries:
  - name: Elders
    icon: elder
    text: a local power, and all who obey
    subtypes:
      - {name: Collector, text: to possess}
      - {name: Dictator, text: to rule}
      - {name: Prophet, text: to decry and oust}
      - {name: Protector, text: to stop change}
    moves:
      - Flank, corner or surround
      - Strike fast and savagely
      - Strike warily, with reserves
      - Snatch a hostage, prize or informant
      - Parade force
      - Parade discipline
      - Parley, or dictate terms
      - Occupy, besiege or storm a place
      - Bribe allies away
      - Find a weak spot and hit it

  - name: Townies
    icon: townies
    text: a group with a common bond
    subtypes:
      - {name: Cult, text: to prey and absorb}
      - {name: Enforcers, text: to crush misfits}
      - {name: Family, text: to shield its own}
      - {name: Hunting pack, text: to cull the weak}
      - {name: Mob, text: "to riot, burn and lynch"}
      - {name: Sybarites, text: to bleed others}
    moves:
      - Erupt in aimless violence
      - Attack as one, with a goal
      - Spread tales, true or not
      - Insist on favours
      - Obey or flout authority utterly
      - Hold to sense or spurn it
      - Show strength in unity
      - Seek help or recruits

  - name: Landscape
    icon: landscape
    text: "a place: wild, built or unnatural"
    subtypes:
      - {name: Breeding pit, text: to spawn horrors}
      - {name: Fortress, text: to keep out}
      - {name: Furnace, text: to devour}
      - {name: Maze, text: to snare and hinder}
      - {name: Mirage, text: to lure and betray}
      - {name: Prison, text: to keep in}
    moves:
      - Show someone a secret
      - Put a thing on view
      - Conceal a thing
      - Block a path
      - Clear a path
      - Offer a detour
      - Rearrange itself
      - Send a guide
      - Post a guardian
      - Spit something out
      - Lose, spend or wreck a thing

  - name: Weird
    icon: weird
    text: a warped soul, being or object
    subtypes:
      - {name: Cannibal, text: to gorge}
      - {name: Disease vector, text: to touch}
      - {name: Megalomaniac, text: to master}
      - {name: Outcast, text: to be repaid}
      - {name: Perversity, text: to ruin all}
      - {name: Sadomasochist, text: to hurt or be hurt}
    moves:
      - Unveil its world
      - Bare its heart
      - Strike unseen
      - Strike head-on, unannounced
      - Offend or goad
      - Give or help, with a catch
      - Enter someone's daily life
      - Menace, by word or hint
      - Steal
      - Take a captive
      - Defile or warp
      - Spin tales, true or not

  - name: Doom
    icon: doom
    text: a calamity, near or already here
    subtypes:
      - {name: Barrier, text: to impoverish}
      - {name: Condition, text: to endanger}
      - {name: Delusion, text: to steer wills}
      - {name: Disease, text: to infect all}
      - {name: Mythos, text: to destroy or rule}
      - {name: Sacrifice, text: to bereave}
      - {name: Tradition, text: to exalt violence}
    moves:
      - A duty shirked
      - A fit of rage
      - A futile or ruinous act
      - A plea for help
      - A plea for solace
      - A flight into solitude
      - A cry that it is deserved
      - A cry that it is a boon
      - A failure to adapt
      - Loved ones brought along
      - A death
