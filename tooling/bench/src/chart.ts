import { figure } from "./report.js";

export interface Bar {
  label: string;
  micros: number;
  ours: boolean;
}

const WIDTH = 760;
const LEFT = 220;
const PLOT_WIDTH = 470;
const ROW_HEIGHT = 24;

/** Groups of bars on one logarithmic axis of microseconds, as SVG. */
export function barChart(title: string, groups: ReadonlyMap<string, readonly Bar[]>): string {
  const slowest = Math.max(...[...groups.values()].flat().map(({ micros }) => micros));
  const decades = Math.max(1, Math.ceil(Math.log10(slowest)));
  const xOf = (micros: number): number => Math.round(LEFT + (Math.log10(Math.max(1, micros)) / decades) * PLOT_WIDTH);
  const parts: string[] = [];
  let y = 40;
  for (const [heading, bars] of groups) {
    y += ROW_HEIGHT + 6;
    parts.push(`<text x="16" y="${y - 8}" font-weight="bold">${heading}</text>`);
    for (const { label, micros, ours } of bars.toSorted((one, other) => one.micros - other.micros)) {
      parts.push(
        `<text x="${LEFT - 10}" y="${y + 14}" text-anchor="end">${label}</text>`,
        `<rect x="${LEFT}" y="${y}" width="${xOf(micros) - LEFT}" height="18" fill="${ours ? "#2563eb" : "#a8b0bc"}"/>`,
        `<text x="${xOf(micros) + 6}" y="${y + 14}">${figure(micros)}</text>`,
      );
      y += ROW_HEIGHT;
    }
  }
  const axis = Array.from({ length: decades + 1 }, (_, power) => {
    const x = xOf(10 ** power);
    const tick = `<text x="${x}" y="${y + 20}" text-anchor="middle" fill="#596270">${figure(10 ** power)}</text>`;
    return `<path d="M${x} 64V${y + 4}" stroke="#e2e5ea"/>${tick}`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 34}" font-family="sans-serif" font-size="13" fill="#1c2430">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="16" y="28" font-size="15" font-weight="bold">${title}</text>`,
    ...axis,
    ...parts,
    "</svg>\n",
  ].join("\n");
}
