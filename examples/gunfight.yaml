# Three against three, across a street with a low wall on each side. For `reckon sim`.
cast:
  survivor-1: { template: survivor, name: Survivor 1, at: [1, -2] }
  survivor-2: { template: survivor, name: Survivor 2, at: [1, 0] }
  survivor-3: { template: survivor, name: Survivor 3, at: [1, 2] }
  raider-1: { template: raider, name: Raider 1, at: [15, -2] }
  raider-2: { template: raider, name: Raider 2, at: [15, 0] }
  raider-3: { template: raider, name: Raider 3, at: [15, 2] }
areas:
  - { kind: cover, level: 2, material: wood, outline: [[2, -3], [2.5, -3], [2.5, 3], [2, 3]] }
  - { kind: cover, level: 2, material: wood, outline: [[13.5, -3], [14, -3], [14, 3], [13.5, 3]] }
