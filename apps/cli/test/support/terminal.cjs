// Makes the standard streams claim to be a terminal of the size in TERMINAL, such as 80x24.
const [columns, rows] = process.env.TERMINAL.split("x").map(Number);
for (const stream of [process.stdin, process.stdout, process.stderr])
  Object.assign(stream, { isTTY: true, columns, rows });
