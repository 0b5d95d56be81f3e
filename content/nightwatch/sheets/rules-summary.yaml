kind: sheet
name: Rules Summary
template: move-sheet
orientation: portrait
columns: 2
pages: 2
for: everyone
emblem: watch
title: [Checks & Rounds, Attack & Injury]
subtitle: Nightwatch rules summary
footer: An unofficial play aid. ‡ marks our ruling where the Quick Start is unclear.

blocks:
  - type: text
    title: Making a Check
    style: banner
    content: |
      The PM sets a [[Target Number]] (TN), usually 5, and names a trait, which you may suggest. Roll your die and
      a D6 [[Boon Die]], and keep the higher. Reach the TN and you say what happens; fall short and the PM does.

      **If no training is needed,** your die is the trait's. **If a skill is,** your dots set it, but it is never
      larger than the trait's.

  - type: table
    columns: [Dots, "0", "1", "2", "3", 4+]
    content:
      - [Die, D4, D6, D8, D10, D12]

  - type: list
    title: Reading the Dice
    content:
      - name: Surge.
        text: >
          When *a die shows its top face*, either roll it again and add, as often as it Surges, or trigger a
          perk that uses a Surge. If both dice Surge, roll both on and keep the better.
      - name: Overkill.
        text: When *you reach twice the TN*, the PM adds a benefit, and one more for each further multiple.
      - name: Debacle.
        text: When *both dice show 1*, you fail and something may go badly wrong. Nothing rerolls it.
      - name: Bonus Die.
        text: >
          Add it to the die that you kept. It never Surges or causes a Debacle. A hand tool's Power Die works the same
          way; a mechanical tool adds a flat Power Bonus.

  - type: list
    title: Special Checks
    content:
      - name: Discipline.
        text: Resist shock, surprise or manipulation with Intellect or Charisma.
      - name: Opposed.
        text: >
          Whoever acts rolls first, and needs both 5 or more and the higher total. Overkill counts multiples of the
          opponent's die size, or of an NPC's TN.‡
      - name: Player against player.
        text: The higher result wins. After a tie, the PM may allow another try.

  - type: list
    title: Spending Resolve
    hint: one token each
    style: panel
    note: Start each session with the number on your sheet.
    content:
      - name: Reroll.
        text: Roll a check again and keep the better result. A Debacle on the reroll stands.
      - name: Soak.
        text: >
          Straight after one attack's Wounds are counted, make a Hardiness Check without their penalty. A success
          cancels one, as does each Overkill.
      - name: Replace a card.
        text: From the second Round on, swap one Crystal Ball card for a fresh draw.
      - name: Sway the story.
        text: If the PM agrees, get a clue, an everyday item or a friendlier NPC.

  - type: text
    title: A Combat Round
    style: banner
    break: column
    content: Before the first Round, the PM builds a Fortune Deck of ten cards, with initiatives 1 to 10 once each.

  - type: text
    title: 1. Determine Initiative
    content: |
      Lay out the [[Crystal Ball]], face up: a card for each player, one for the PM and one for each enemy Agent,
      ten at most. In the first Round, the players pick first if they started the fight; if not, the PM does.
      After that, whoever held the highest card last Round picks first.

      **Without cards,** the best Agility Check acts first. The PM may roll a die that suits the opposition.

  - type: text
    title: 2. Declare Actions
    content: |
      Declare card effects, and **up to three actions**. Two put **+1 TN** on all your checks this Round and three
      put **+2 TN**, even if you leave some unused. Free actions take no such penalty.

      Associates and Agents use the Fortune, and the PM the Misfortune. When *a Misfortune singles you out*, you may
      ignore it by spending two actions and becoming [[Distracted]].

  - type: list
    title: 3. Resolve Actions
    hint: 1 goes first‡
    content:
      - name: Move.
        text: >
          Your first 10 feet are free,‡ and you may act along the way. **Run** 10 more for each action spent. An
          inch or tile is a foot.
      - name: Charge.
        text: Reach an enemy within your Movement and attack, as one action.
      - name: Use your card.
        text: This is free unless the card says otherwise. So is speaking briefly, falling prone or dropping something.
      - name: Attack.
        text: Wounds count at once; remove the fallen.
      - name: Anything else.
        text: The PM says how it works.
    after: All Pawns act in one turn. When everyone has acted, shuffle the cards back into the deck.

  - type: text
    title: For Example
    hint: ours
    style: panel
    content: >
      Hester declares two actions, so a TN5 lock becomes TN6. Her D6 shows 2, but her Boon Die Surges twice: 6, 6 and
      1. Her 13 is over twice the TN, an Overkill.

  - type: text
    title: Attacking
    style: banner
    break: page
    content: |
      Each attack is an action and a [[Combat Check]]: Melee against an adjacent enemy's Dodge, or Ranged and 1 ammo
      against the Evasion of one in range and sight. Each point of their Armor adds +1 TN. A hit deals one Wound,
      plus one per Overkill. Your die is a D4 if you are unskilled or unarmed, or the weapon is unfamiliar or
      improvised.

      Each kind of ranged weapon has its own rules for reloading.

  - type: list
    content:
      - name: Assist.
        text: Outside your turn, spend an unused action (and ammo) to add +D6 to an ally's attack on an enemy in range.
      - name: Called Shot.
        text: >
          Three actions and 1 ammo buy a +D6 Bonus Die. On a hit, choose an extra Wound, a crippled limb or a wrecked
          component; the PM rules on the effect.
      - name: Grapple.
        text: >
          Once a Round, as an action, check Might against the Melee of an adjacent enemy no larger than you. A success
          leaves them Restrained (play it as Ensnared‡) for the Round; check again each Round to hold on. A Debacle
          leaves you Restrained instead. Resist a grapple with a Defense Check.
      - name: Blind fire.
        text: Any of your attacks may be fired at an unseen enemy.
      - name: Throw.
        text: An action, up to 30 feet. Check Agility, at +1 TN per 10 feet and -1 TN per dot of Athletics.
      - name: Grenade.
        text: >
          An action, up to 30 feet. Roll Agility with no Boon Die. Take the result from 10: it scatters that many
          feet in a random direction.

  - type: text
    title: Defending
    content: |
      Pawns never roll. For each attack, you make a [[Defense Check]] against their Melee or Ranged, with
      **Hardiness** plus your Armor, or **Agility** with any armour penalties. Against ranged attacks, add cover:
      Light +1, Medium +2, Heavy +3.

      If you fail, take a Wound. Take another if the TN is twice your result or more, and another on a Debacle.

  - type: list
    content:
      - name: Flanking or Barrage.
        text: Pawns who gang up on you make one attack, with their best stat and +2 TN for each other Pawn.
      - name: Withdrawing.
        text: If you leave a melee that you fight alone, adjacent enemies get one free attack, Flanking as usual.

  - {type: lines, title: House Rules, rows: 1, grow: true}

  - type: text
    title: Damage
    style: banner
    break: column
    content: |
      Each Wound costs 1 HP and puts **+1 TN** on all your checks, up to +3. At 0 HP‡ you are [[Incapacitated]], and
      [[Bleeding Out]] if the attack was lethal. At -8 HP you die.

  - type: list
    content:
      - name: I'm Not Dead Yet!
        text: >
          At 0 HP or less, if the PM agrees, choose a body part to be Maimed and stay up with 1 HP. A Hardiness Check
          gives 1 more, or 2 with Overkill. Give up a prosthetic only as a last resort.
      - name: Bloody Mess.
        text: >
          Damage of 1½ times someone's full HP‡ probably ruins any clues on the body. Nearby allies who fail a
          Discipline
          Check are Startled (which the Quick Start leaves undefined).
      - name: Special damage.
        text: Armor counts half, rounded down, against corrosion, electricity and fire.
      - name: Catching fire.
        text: >
          Each fire Wound brings a fire token. In Phase 2 you must spend an action on a Hardiness or Melee Check to
          shed one; each that remains deals a Wound. Dousing also removes them.

  - type: list
    title: Healing
    content:
      - name: Stabilising.
        text: >
          After a fight or in the field, the First Aid or Surgeon perk can stop someone Bleeding Out. Make up to two‡
          Intellect or Agility Checks at TN5, +1 per HP below 0. Each success restores 1 HP, to at most 1 HP, and bars
          later first aid. Above 0 they can only move; otherwise they are Unconscious until they have rested 24 hours.
      - name: First Aid.
        text: Once a day, in 15 minutes, each success lifts one Wound's penalty. The Wound must still heal.‡
      - name: Surgery.
        text: After first aid, HP still below 0 come back only with a Surgery Check at TN6, in a proper facility.
      - name: Rest.
        text: >
          Each full day of rest allows two Hardiness Checks, and each success heals a Wound. A Debacle doubles the
          time. For stun Wounds, reroll one failure a day.
      - name: Medicine.
        text: Once a day, someone with the skill may check Intellect. Each success heals one more Wound.

  - type: text
    style: panel
    content: >
      **Our example.** Two Cyborgs with Melee 6 Flank Barnaby, for TN8. He uses Hardiness: his better die shows 3, and
      his Armor adds 1. As 8 is twice his 4, he takes two Wounds. He spends 1 Resolve to Soak, rolls 7 against TN5,
      and cancels one of them.
