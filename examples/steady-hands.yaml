# yaml-language-server: $schema=../scenario.schema.json
# Needs its rule: reckon play examples/steady-hands.yaml --rules examples/steady-hands.js
cast:
  hunter: { side: survivors, skills: { firearms: 2 }, weapons: [rifle] }
  walker: { template: zombie }
script:
  - { do: rest-gun, who: hunter }
  - { do: attack, who: hunter, target: walker, called: head, dice: { hunter: [8] } }
