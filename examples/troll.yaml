# reckon play examples/troll.yaml --rules examples/troll.js
rules: core
cast:
  hunter: { side: hunters, skills: { firearms: 2 }, weapons: [light-pistol] }
  troll: { side: trolls, merits: { troll-blood: 3 }, wounds: { lethal: 1 } }
script:
  - { do: start-fight, order: [hunter, troll] }
  - { do: attack, who: hunter, target: troll, dice: { hunter: [8, 9, 2, 3, 4, 5] } }
  - { do: end-turn }
  - { do: swell, who: troll }
