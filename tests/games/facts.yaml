# Names and numbers from the three rulebooks.
the-watch:
  playbooks:
    Bear:
      stats: {Cunning: 0, Luck: -1, Training: 1, Valour: 1}
      moves: [Contained Wrath, Tough Ol' Bear, Sensible Leadership, Mama Bear, Cooler Heads Prevail]
      jaded: [Elite Veteran, Intimidating, Painful Truths, Discerning Eye, The Tipping Point]
      names: [Trull, Otac, Locha, Mehic, Radec, Dralla, Erdo, Prithe, Troshic, Athoc, Lyshe, Proeshe, Rezi, Rethe, Leyma]
      stat_advances: {Cunning: 2, Luck: 1, Training: 1, Valour: 1}
    Eagle:
      stats: {Cunning: 0, Luck: -1, Training: 0, Valour: 2}
      moves: [One on One, Rebel Rebel, Battlecry, Your Own Woman, Build Up To It]
      jaded: [Wrapped Around My Finger, To Die For, Exemplar, Meant To Do That, The Tipping Point]
      names: [Measho, Dobuc, Piene, Rirte, Presti, Maetu, Troefi, Traega, Povi, Leile, Pyldu, Lemni, Treela, Tovy, Ralda]
      stat_advances: {Cunning: 1, Luck: 1, Training: 2, Valour: 1}
    Fox:
      stats: {Cunning: 0, Luck: 2, Training: -1, Valour: 0}
      moves: [Spirit Walk, Eyes in the Sky, Read the Bones, Ward Against Evil, Spirit Bond]
      jaded: [Evil Eye, Supernatural Alertness, Protecting Spirits, Dark Mark, The Tipping Point]
      names: [Doena, Treni, Maeno, Raish, Rende, Teka, Rilo, Lyda, Dorte, Reatha, Tobac, Rysac, Raynti]
      stat_advances: {Cunning: 1, Luck: 1, Training: 2, Valour: 1}
    Lioness:
      stats: {Cunning: 0, Luck: 1, Training: -1, Valour: 1}
      moves: [Animal Magnetism, Show Off, On The Prowl, Passionate Orator, Inspirational, Charmed]
      jaded: [Those Eyes, Keep Your Friends Close, Style Is Everything, Lucky Charm, The Tipping Point]
      names: [Papho, Mossuc, Milla, Lauta, Ruumo, Tyla, Deshi, Dalu, Pilte, Loete, Daruc, Liasa, Pasac, Lanec, Ega, Pilta]
      stat_advances: {Cunning: 1, Luck: 1, Training: 2, Valour: 1}
    Owl:
      stats: {Cunning: 1, Luck: 0, Training: 1, Valour: -1}
      moves: [Quick and Quiet, Method to My Madness, Told Ya So, Sharp-Eyed, Playing the Long Game]
      jaded: [Snoop, Between the Cracks, This Can't End Well, That Looks Fun, The Tipping Point]
      names: [Lovac, Loeri, Taima, Reme, Lassecc, Yeli, Russic, Milluc, Auky, Lephoc, Lati, Launo, Teaso, Raylic, Lovo]
      stat_advances: {Cunning: 1, Luck: 1, Training: 2, Valour: 1}
    Raven:
      stats: {Cunning: 0, Luck: 1, Training: -1, Valour: 1}
      moves: [Divine Agent, Shepherd To All, Healthy Discourse, We Too Few, Holy Official]
      jaded: [Confessor, Beyond the Veil, Final Blessing, Miracle, The Tipping Point]
      names: [Troecke, Maega, Lollec, Taerde, Teasa, Laema, Lito, Peyma, Deyne, Laynda, Risoc, Prea, Teema, Raefa, Mease,
        Teldy]
      stat_advances: {Cunning: 1, Luck: 1, Training: 2, Valour: 1}
    Spider:
      stats: {Cunning: 1, Luck: 1, Training: 0, Valour: -1}
      moves: [Mender, Step Into My Parlour, Dark Reflections, Hidden Motives, Best of Intentions]
      jaded: [Shadow-Touched, Dark Whispers, Can Stop Anytime, All Tangled Up, The Tipping Point]
      names: [Reule, Roenti, Rystoc, Draile, Parda, Tordec, Lerti, Laluc, Reynda, Duba, Lufu, Paeka, Laustec, Dyfic, Tethi]
      stat_advances: {Cunning: 1, Luck: 1, Training: 2, Valour: 1}
    Wolf:
      stats: {Cunning: 1, Luck: 0, Training: -1, Valour: 1}
      moves: [Alpha Dog, Strength in Numbers, No Bridges Burnt, Unleash The Wolf, The Good of the Pack]
      jaded: [Reckless Abandon, Learned From the Best, Sniff 'Em Out, Go For Their Flanks, The Tipping Point]
      names: [Lindi, Prunti, Reano, Lomo, Reudic, Rinic, Loisa, Eari, Teyka, Laya, Lophuc, Ruvac, Roivi, Paele, Marro]
      stat_advances: {Cunning: 1, Luck: 1, Training: 2, Valour: 1}
  rolls: {Blow Off Steam: Luck, Let the Shadow In: null, Look Beyond: Cunning, Open Up to Someone: Valour, Provoke Someone: Luck,
    Need a Hand: null, Prevent Bloodshed: Training, Rely on Your Training: Training, Lick Your Wounds: Luck, Suffer Great Harm: null,
    Resist the Shadow: Valour, Surrender to Weariness: null, Deliver a Eulogy: Training, Start of Session: null, End of Session: null,
    Watch Their Backs: Training, Navigate and Strategize: Cunning, Recon and Lookout: Luck, Take Point: Valour, Perform a Manoeuvre: Luck,
    Cover Someone: Training, Call Out a Strategy: Cunning, Directly Engage: Valour, Follow Through: Training, Change the World: null}
  names: [Thason, Morsh, Sharn, Charsa, Toltho, Dothas, Richti, Thedon, Molthas, Royshan, Recruit, Initiate, Warden, Corporal,
    Sergeant, Lt. Commander, Commander, Watch Captain, Field Marshall, Traditionalists, Radicals, Agents of the Shadow,
    The People]
keeper:
  rolls: {Act Under Pressure: Reason, Convince: Affinity, Help/Hinder: Trust, Poke Around: Luck, Puzzle Things Out: Reason,
    Read a Person: Passion, Resort to Violence: Might}
  hazards:
    Elders:
      subtypes: [Collector, Dictator, Prophet, Protector]
      moves: 10
    Townies:
      subtypes: [Cult, Enforcers, Family, Hunting pack, Mob, Sybarites]
      moves: 8
    Landscape:
      subtypes: [Breeding pit, Fortress, Furnace, Maze, Mirage, Prison]
      moves: 11
    Weird:
      subtypes: [Cannibal, Disease vector, Megalomaniac, Outcast, Perversity, Sadomasochist]
      moves: 12
    Doom:
      subtypes: [Barrier, Condition, Delusion, Disease, Mythos, Sacrifice, Tradition]
      moves: 11
nightwatch:
  skills:
    Acrobatics: [Gymnastics]
    Athletics: [Climber, Marathoner, Men-at-Arms, Physically Fit, Rugged]
    Crafting: [Percussive Engineering]
    Investigation: [Deducer, Forensics, Judge of Character, Paleography]
    Intimidation: [Taunt]
    Leadership: [Housekeeper, Secretary, Sergeant]
    Medicine: [First Aid]
    Melee: [Brawler, Savate, Street Fighter, Wrestler]
    Performance: [Actor, Makeup Artist, Singer]
    Piloting: [Casket Girl, Licensed Driver, Deckhand, Traction Control, Helmsman]
    Persuasion: [Voice for Radio]
    Ranged: [Chamber Loader, Future Trooper, Gun Slinger, Heavy Gunner, Rat Hunter, Rifleman, Snapshot]
    Security: [Bodyguard, Breacher, Locksmith, Sneak]
    Subterfuge: [Disguise, Master of Disguise, Shank, Sleight of Hand]
    Survival: [Cooking, Forager, Green Thumbs]
  names: [Might, Agility, Hardiness, Perception, Intellect, Charisma, Ensnared, Incapacitated, Intoxicated, Maimed, Paralyzed,
    Unconscious, Dazed, Demoralized, Distracted, Fear, Terrified, Stunned, Bleeding Out, Bite, Cleave, Fireteam, Pack Hunter,
    Undisciplined, Watchful, Transmitter]
  npcs:
    Thug:
      movement: 10
      dodge: 5
      evasion: 5
      melee: 6
      ranged: 5
      intellect: 5
      hp: 1
      armor: 0
      qualities: [Undisciplined]
    Elite Guard:
      movement: 10
      dodge: 6
      evasion: 5
      melee: 6
      ranged: 7
      intellect: 6
      hp: 3
      armor: 2
      qualities: [Fireteam, Watchful]
    Specialist:
      movement: 10
      dodge: 6
      evasion: 6
      melee: 6
      ranged: 6
      intellect: 6
      hp: 1
      armor: 2
      qualities: []
    Guard Dog:
      movement: 16
      dodge: 4
      evasion: 6
      melee: 7
      ranged: null
      intellect: 5
      hp: 1
      armor: 0
      qualities: [Bite, Pack Hunter]
    Horse, trained:
      movement: 20
      dodge: 6
      evasion: 6
      melee: 5
      ranged: null
      intellect: 5
      hp: 2
      armor: 0
      qualities: [Stampede]
    Bear:
      movement: 6
      dodge: 6
      evasion: 6
      melee: 8
      ranged: null
      intellect: 5
      hp: 3
      armor: 1
      qualities: [Bite, Stampede]
    Rats:
      movement: 10
      dodge: 4
      evasion: 6
      melee: 6
      ranged: null
      intellect: 5
      hp: 1
      armor: 0
      qualities: [Bite]
    Wolf:
      movement: 8
      dodge: 4
      evasion: 6
      melee: 4
      ranged: null
      intellect: 5
      hp: 1
      armor: 0
      qualities: [Bite, Pack Hunter]
    Megasloth:
      movement: 12
      dodge: 6
      evasion: 4
      melee: 7
      ranged: null
      intellect: 5
      hp: 5
      armor: 2
      qualities: [Cleave]
    Cyborg:
      movement: 10
      dodge: 6
      evasion: 6
      melee: 6
      ranged: 5
      intellect: 5
      hp: 3
      armor: 0
      qualities: []
    Fascinator Drone:
      movement: 8
      dodge: 6
      evasion: 6
      melee: 5
      ranged: null
      intellect: 5
      hp: 1
      armor: 0
      qualities: [Transmitter]
    Security Roterdrone:
      movement: 12
      dodge: 6
      evasion: 7
      melee: null
      ranged: 5
      intellect: null
      hp: 1
      armor: 0
      qualities: [Automaton, Flying Drone]
    Cyborg Bodyguard:
      movement: 6
      dodge: 6
      evasion: 6
      melee: 6
      ranged: 5
      intellect: 5
      hp: 3
      armor: 0
      qualities: [Cyborg, Watchful]
    C-44 Fascinator Drone:
      movement: 5
      dodge: 4
      evasion: 4
      melee: 5
      ranged: null
      intellect: 5
      hp: 1
      armor: 0
      qualities: [Automaton, Tiny, Swarmer, Hivemind, Transmitter]
    Cecilia Ashcroft:
      movement: 6
      dodge: 6
      evasion: 6
      melee: 6
      ranged: 6
      intellect: 7
      hp: 4
      armor: 1
      qualities: [Cyborg, Agent]
