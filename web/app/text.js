const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e]/;

/**
 * Users' text for use inside a sentence or a list, where a right-to-left name would otherwise swap
 * places with its neighbours.
 * @param {string} text
 */
export function isolated(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * Text cut to a width, counted in Latin letters, for a sentence that must keep its end in view.
 * @param {string} text
 * @param {number} width a Japanese or Korean letter or an emoji takes two
 */
export function shortened(text, width) {
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : [...text];
  let used = 0;
  const ends = letters.map((letter) => (used += letter >= "\u2e80" ? 2 : 1));
  if (used <= width) return text;
  return `${letters
    .filter((_, at) => ends[at] < width)
    .join("")
    .trimEnd()}…`;
}

/**
 * What two spellings of one name have in common, whatever their case, width and encoding.
 * @param {string} name
 */
export function folded(name) {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}
