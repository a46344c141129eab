# Two survivors have a raider between them. `reckon odds` gives the chances of the last step.
cast:
  mara:
    side: survivors
    at: [0, 0]
    attributes: { dexterity: 3 }
    skills: { firearms: 3 }
    weapons: [heavy-pistol]
  elias: { template: survivor, at: [12, 14] }
  raider: { template: raider, at: [14, 0] }
script:
  - { do: start-fight, order: [elias, mara, raider] }
  - { do: attack, who: elias, target: raider, dice: { elias: [1, 2, 3, 4, 5], raider: [8, 2, 3, 4] } }
  - { do: end-turn }
  - { do: attack, who: mara, target: raider, called: head }
