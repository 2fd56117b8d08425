// Paints what the page has laid out onto a canvas: plain backgrounds, text and SVG.

const PIXELS_WIDE = 1200;
const SVG_STYLES = `fill stroke stroke-width stroke-linecap stroke-linejoin paint-order opacity
  font-family font-size font-weight letter-spacing text-anchor`.split(/\s+/);

/** @param {HTMLElement} sheet @returns {Promise<Blob>} */
export async function painted(sheet) {
  const { x, y, width, height } = sheet.getBoundingClientRect();
  const scale = PIXELS_WIDE / width;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: PIXELS_WIDE, height: Math.round(height * scale) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  await paint(pen, sheet, scale);
  const raised = [...sheet.querySelectorAll("*")].filter(
    (part) => Number(getComputedStyle(part).zIndex) > 0,
  );
  for (const part of raised) await paint(pen, part, scale);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The canvas is empty")))),
  );
}

/** @param {CanvasRenderingContext2D} pen @param {Element} element @param {number} scale */
async function paint(pen, element, scale) {
  const box = element.getBoundingClientRect();
  if (element instanceof SVGSVGElement) {
    const image = await imageOf(element, box.width * scale, box.height * scale);
    pen.drawImage(image, box.x, box.y, box.width, box.height);
    return;
  }
  const style = getComputedStyle(element);
  pen.fillStyle = style.backgroundColor;
  pen.beginPath();
  pen.roundRect(box.x, box.y, box.width, box.height, radiusOf(style, box));
  pen.fill();
  Object.assign(pen, {
    fillStyle: style.color,
    font: `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
    direction: style.direction,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const node of element.childNodes) {
    for (const { text, box } of node instanceof Text ? linesOf(node) : []) {
      pen.fillText(text, box.x + box.width / 2, box.y + box.height / 2);
    }
  }
  for (const child of element.children) await paint(pen, child, scale);
}

/**
 * A text as the page has wrapped it, since a canvas can only squeeze.
 * @param {Text} node
 */
function linesOf(node) {
  /** @type {Range[]} */
  const lines = [];
  let bottom = -Infinity;
  for (const { index, 0: char } of node.data.matchAll(/\S/gu)) {
    const letter = new Range();
    letter.setStart(node, index);
    letter.setEnd(node, index + char.length);
    const box = letter.getBoundingClientRect();
    if (box.y + box.height / 2 > bottom) {
      lines.push(letter);
      bottom = box.bottom;
    } else {
      lines.at(-1)?.setEnd(node, letter.endOffset);
    }
  }
  return lines.map((line) => ({ text: line.toString(), box: line.getBoundingClientRect() }));
}

/** @param {CSSStyleDeclaration} style @param {DOMRect} box */
function radiusOf({ borderTopLeftRadius: radius }, { width }) {
  return parseFloat(radius) * (radius.endsWith("%") ? width / 100 : 1);
}

/**
 * An image has no style sheets, so its copy carries its looks as attributes.
 * @param {SVGSVGElement} svg @param {number} width @param {number} height
 */
async function imageOf(svg, width, height) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll("*")];
  for (const [index, part] of [svg, ...svg.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(part);
    copies[index].removeAttribute("style");
    for (const name of SVG_STYLES) copies[index].setAttribute(name, style.getPropertyValue(name));
  }
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}
