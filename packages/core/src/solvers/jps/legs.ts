// A leg joins one jump point to the next. With 8 moves it goes diagonally and then straight;
// with 4 it goes along the column and then along the row.

/** Every cell of the route whose legs join the first `count` of `corners`, which are listed from the end back. */
export function cellsAlong(corners: ArrayLike<number>, count: number, cols: number, diagonal: boolean): Int32Array {
  let length = 1;
  for (let index = count - 1, row = (corners[index] / cols) | 0; index > 0; index--) {
    const nextRow = (corners[index - 1] / cols) | 0;
    const down = Math.abs(nextRow - row);
    const across = Math.abs(corners[index - 1] - corners[index] - (nextRow - row) * cols);
    length += diagonal ? Math.max(down, across) : down + across;
    row = nextRow;
  }

  const cells = new Int32Array(length);
  let cell = corners[count - 1];
  let filled = 0;
  cells[0] = cell;
  for (let index = count - 2, row = (cell / cols) | 0; index >= 0; index--) {
    const target = corners[index];
    const nextRow = (target / cols) | 0;
    const down = nextRow - row;
    const across = target - cell - down * cols;
    const rowStep = down < 0 ? -cols : cols;
    const colStep = across < 0 ? -1 : 1;
    const firstStep = diagonal ? rowStep + colStep : rowStep;
    const firstCount = diagonal ? Math.min(Math.abs(down), Math.abs(across)) : Math.abs(down);
    for (const last = filled + firstCount; filled < last; cells[++filled] = cell) cell += firstStep;
    const secondStep = Math.abs(down) > firstCount ? rowStep : colStep;
    for (; cell !== target; cells[++filled] = cell) cell += secondStep;
    row = nextRow;
  }
  return cells;
}
