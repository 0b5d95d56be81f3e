# Printed on the Keeper's reference, the hazard worksheet and the hazard cards. A subtype's text is its impulse.
kind: list
entries:
  - name: Elders
    icon: elder
    text: a local power, and all who obey
    subtypes:
      - {name: Collector, text: to possess}
      - {name: Dictator, text: to rule}
      - {name: Prophet, text: to decry and topple}
      - {name: Protector, text: to prevent change}
    moves:
      - Flank, corner or surround
      - Strike fast and savagely
      - Strike warily, with reserves
      - Seize leverage or a source
      - Parade force
      - Parade discipline
      - Parley and demand terms
      - Occupy, besiege or storm
      - Bribe allies away
      - Study a foe, then hit a weak spot

  - name: Townies
    icon: townies
    text: a group with a bond or cause
    subtypes:
      - {name: Cult, text: to prey and absorb}
      - {name: Enforcers, text: to punish oddity}
      - {name: Family, text: to unite and shield kin}
      - {name: Hunting pack, text: to prey on the weak}
      - {name: Mob, text: "to riot, burn and lynch"}
      - {name: Sybarites, text: to drain others dry}
    moves:
      - Erupt in aimless violence
      - Attack as one, with a goal
      - Spread tales, true or not
      - Insist on favours
      - Obey or flout authority utterly
      - Hold to sense or spurn it
      - Show strength in unity
      - Ask someone to help or join in

  - name: Landscape
    icon: landscape
    text: "a place: wild, built or unnatural"
    subtypes:
      - {name: Breeding pit, text: to spawn the weird}
      - {name: Fortress, text: to keep out}
      - {name: Furnace, text: to devour}
      - {name: Maze, text: to snare and hinder}
      - {name: Mirage, text: to lure and betray}
      - {name: Prison, text: to keep in}
    moves:
      - Show one person
      - Show everyone
      - Conceal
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
      - {name: Disease vector, text: to touch anyone}
      - {name: Megalomaniac, text: to master}
      - {name: Outcast, text: to be repaid}
      - {name: Perversity, text: to upend and ruin all}
      - {name: Sadomasochist, text: to hurt or be hurt}
    moves:
      - Unveil its strange world
      - Bare its heart
      - Strike unseen
      - Strike openly, without warning
      - Offend or goad
      - Do a favour with a catch
      - Enter someone's daily life
      - Menace, by word or hint
      - Steal
      - Take a captive
      - Defile or warp something
      - Spin tales, true or not

  - name: Doom
    icon: doom
    text: a calamity, near or already here
    subtypes:
      - {name: Barrier, text: to impoverish}
      - {name: Condition, text: to endanger}
      - {name: Delusion, text: to steer wills and deeds}
      - {name: Disease, text: to infect everyone}
      - {name: Mythos, text: to destroy or rule}
      - {name: Sacrifice, text: to bereave}
      - {name: Tradition, text: to urge and excuse violence}
    moves:
      - Someone shirks a duty
      - Someone rages
      - Someone acts in vain or courts ruin
      - Someone begs for help
      - Someone wants solace
      - Someone hides away
      - Someone calls it deserved
      - Someone calls it a blessing
      - Someone won't or can't adapt
      - Someone involves those dear
      - Someone dies
