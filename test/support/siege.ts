import { scene } from './scene.ts';

export const zombie = (at, more = {}) => ({ template: 'zombie', at, ...more });

/** A room from [0, 0] to [10, 10], with a `door` in the middle of its east wall. `mark` is a player, just inside. */
export function cabin({ door = {}, mark = {}, cast = {}, rules = 'core', walls = [], ...more } = {}) {
  const corners = [
    [10, 5.5],
    [10, 10],
    [0, 10],
    [0, 0],
    [10, 0],
    [10, 4.5],
  ];
  return scene({
    rules,
    cast: { mark: { side: 'survivors', player: true, at: [9, 5], ...mark }, ...cast },
    walls: [
      { id: 'door', from: [10, 4.5], to: [10, 5.5], kind: 'door', ...door },
      ...corners.slice(1).map((to, i) => ({ from: corners[i], to })),
      ...walls,
    ],
    ...more,
  });
}

export const solid = (fight, id = 'door') => fight.state.map.walls.find((wall) => wall.id === id);
export const offered = (fight, who = 'mark') => fight.ask({ ask: 'actions', who }).map(({ id }) => id);
export const said = (fight, seat) => fight.said(seat).split('\n');
/** A command's pool, as `{label: dice}`. */
export const lines = (fight, command) =>
  Object.fromEntries(fight.preview(command).pool.lines.map(({ label, dice }) => [label, dice]));
