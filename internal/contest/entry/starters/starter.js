// A bot for maze, which calls move at every step.

const visits = new Map();

// Steps towards the pigeon as the crow flies, but shuns cells that it has often been in.
// Make it better: game.neighbours(cell) lets you search for the shortest way round the walls.
function move(game) {
  if (!game.pigeon) {
    visits.clear();
    return "stop";
  }
  visits.set(game.me.cell, (visits.get(game.me.cell) ?? 0) + 1);

  const cost = (way) => {
    const cell = game.nextCell(way);
    return game.distance(cell, game.pigeon) + 2 * (visits.get(cell) ?? 0);
  };

  game.mark(game.pigeon, "red"); // a replay shows what you mark and console.log
  const ways = ["up", "down", "left", "right"].filter((way) => game.canGo(way));
  return ways.sort((a, b) => cost(a) - cost(b))[0];
}
