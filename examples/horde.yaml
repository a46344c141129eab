# Four survivors in the open, and the dead on every side. For `reckon sim`.
cast:
  survivor: { template: survivor, count: 4, at: [0, 0] }
  north: { template: zombie, count: 3, at: [0, -14] }
  east: { template: zombie, count: 3, at: [14, 0] }
  south: { template: zombie, count: 2, at: [0, 14] }
  west: { template: zombie, count: 2, at: [-14, 0] }
