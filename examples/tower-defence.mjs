// Tower defence: no tower may cut the creeps off, and one flow field steers them all.
import { chokepoints, distanceField, Maze } from "gridway";

const maze = new Maze([
  "S........", //
  ".........",
  ".........",
  "........E",
]);

function build(point) {
  const place = maze.at(point);
  const refused = place === maze.start || place === maze.end || chokepoints(maze).includes(place);
  if (!refused) maze.setWall(place, true);
  console.log(`Tower at ${place.label}: ${refused ? "refused, as it would block the way" : "built"}`);
}

for (const row of [0, 2, 3, 1]) build({ row, col: 4 });
for (const row of [1, 2]) build({ row, col: 6 });
console.log(`\n${maze}\n`);

const flow = distanceField(maze, { to: maze.end });
const wave = 3;
let creeps = [];
let tick = 0;
for (let arrived = 0; arrived < wave; tick++) {
  creeps = creeps.map((creep) => flow.next(creep));
  if (tick < wave) creeps.push(maze.start);
  arrived += creeps.filter((creep) => creep === maze.end).length;
  creeps = creeps.filter((creep) => creep !== maze.end);
}
console.log(`All ${wave} creeps reached the base in ${tick} ticks.`);
