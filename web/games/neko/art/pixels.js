import { h } from "preact";

/**
 * Pixel art as one path a colour. A character that the palette lacks is clear.
 * @param {string} picture rows of characters, one a pixel
 * @param {Record<string, string>} palette
 * @param {{x: number, y: number, size?: number}} place the top left corner, and a pixel's size
 */
export function pixels(picture, palette, { x, y, size = 1 }) {
  const rows = picture.trim().split(/\s+/);
  /** @type {Record<string, string>} */
  const outlines = {};
  rows.forEach((row, top) => {
    for (const { 0: run, index: left } of row.matchAll(/(.)\1*/g)) {
      const colour = palette[run[0]];
      if (colour)
        outlines[colour] = `${outlines[colour] ?? ""}M${left} ${top}h${run.length}v1H${left}z`;
    }
  });
  return h(
    "g",
    { transform: `translate(${x} ${y}) scale(${size})`, "shape-rendering": "crispEdges" },
    Object.entries(outlines).map(([fill, d]) => h("path", { fill, d })),
  );
}
