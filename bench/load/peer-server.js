// boardgame.io's in-memory server, with the least game that has an attack: twelve fighters and a pool of dice.
import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';

const fighter = (_, i) => ({
  id: `fighter-${i}`,
  at: [i, 0],
  dexterity: 3,
  firearms: 3,
  health: 7,
  lethal: 0,
});

const skirmish = {
  name: 'skirmish',
  disableUndo: true,
  setup: () => ({ cast: Array.from({ length: 12 }, fighter), last: null }),
  turn: { activePlayers: { all: { stage: null } } },
  moves: {
    attack({ G, random }, who, target) {
      const faces = random.D10(G.cast[who].dexterity + G.cast[who].firearms + 2);
      const hit = G.cast[target];
      hit.lethal = (hit.lethal + faces.filter((face) => face >= 8).length) % hit.health;
      G.last = { who, target, faces };
    },
  },
};

const server = Server({ games: [skirmish], origins: [Origins.LOCALHOST] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, '127.0.0.1', ready);
server.run(0).then(({ appServer }) => process.send(appServer.address().port));
