# yaml-language-server: $schema=../scenario.schema.json
# A guard watches a gap in a wall. A runner crosses it, is hit in mid-stride, and pays to keep going.
name: The doorway
cast:
  guard:
    side: raiders
    at: [10, 5]
    attributes: { dexterity: 3 }
    skills: { firearms: 3 }
    weapons: [light-pistol]
  runner:
    side: survivors
    player: true
    at: [3, 2]
    attributes: { intelligence: 3 }
    skills: { medicine: 3 }
walls:
  - { from: [5, 0], to: [5, 4.5] }
  - { from: [5, 5.5], to: [5, 10] }
script:
  - { do: start-fight, order: [guard, runner] }
  - { do: watch, who: guard }
  - { do: end-turn }
  - do: move
    who: runner
    to: [3, 8]
    dice:
      guard: [1, 4, 5, 7, 9, 2, 3, 6] # four dice miss, and are rerolled
      runner: [2, 3, 5, 7] # nerve
    answers:
      guard: { after-roll: reroll }
      runner: { pay-to-act: pay }
  - { do: stabilize, who: runner, target: runner, dice: { runner: [8, 3, 4, 1] } }
