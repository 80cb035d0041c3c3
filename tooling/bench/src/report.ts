// The report is Markdown on stdout, ready for the manual. Progress goes to stderr.

/** Three significant digits, which is more than one run can promise. */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function times(ratio: number): string {
  return `${figure(ratio)}×`;
}

export function printTable(title: string, header: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = header.map((name, col) => Math.max(3, name.length, ...rows.map((row) => row[col].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, col) => (col === 0 ? cell.padEnd(widths[col]) : cell.padStart(widths[col]))).join(" | ")} |`;
  const rule = widths.map((width, col) => (col === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  console.log([`### ${title}`, "", line(header), line(rule), ...rows.map(line), ""].join("\n"));
}

export function progress(doing: string): void {
  if (process.stderr.isTTY) console.error(`${doing}…`);
}
