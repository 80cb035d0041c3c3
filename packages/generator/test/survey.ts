import { type Maze, mazeToData } from "@gridway/core";

/** Facts about a maze's floor as a graph, worked out with nothing from the code under test. */
export function survey(maze: Maze) {
  const { rows, cols, walls, start, ends } = mazeToData(maze);
  const floor = [...walls.keys()].filter((cell) => !walls[cell]);
  const beside = (cell: number) =>
    [
      cell >= cols && cell - cols,
      cell % cols > 0 && cell - 1,
      cell < (rows - 1) * cols && cell + cols,
      cell % cols < cols - 1 && cell + 1,
    ].filter((other) => other !== false && !walls[other]) as number[];
  const reached = new Set([start ?? floor[0]]);
  for (const cell of reached) for (const other of beside(cell)) reached.add(other);
  const passages = floor.reduce((sum, cell) => sum + beside(cell).length, 0) / 2;
  return {
    walls: rows * cols - floor.length,
    isSolvable: !walls[start] && reached.has(ends?.[0]),
    isOneRegion: reached.size === floor.length,
    loops: passages - (floor.length - 1),
    deadEnds: floor.filter((cell) => beside(cell).length === 1).length,
    openSquares: floor.filter((cell) => [1, cols, cols + 1].every((step) => walls[cell + step] === 0)).length,
  };
}
