import { pixels } from "./pixels.js";

const PALETTE = {
  o: "#3a2140",
  r: "#ff4d6a",
  g: "#6fd08a",
  w: "#fffaf0",
  y: "#ffd98a",
  p: "#ffa6c9",
  b: "#b5672d",
  t: "#e8ab5e",
  c: "#9fe3f0",
};

const SHORTCAKE = `
  .......ogo......
  ......orrro.....
  .....oorwro.....
  ...oowwrrrwoo...
  .oowwwwwrwwwwoo.
  owwwwwwwwwwwwwwo
  owywwywwywwywwwo
  oyyyyyyyyyyyyywo
  owrrwwrrwwrrwwwo
  owrrwwrrwwrrwwwo
  oyyyyyyyyyyyyywo
  oyyyyyyyyyyyyywo
  occcccccccccccco
  .oooooooooooooo.`;

const PUDDING = `
  .......oo.......
  ......orro......
  .....owrrwo.....
  ....owwwwwwo....
  ...obbbwwbbbo...
  ...obtbbbbbbo...
  ...oybbybbbyo...
  ..oyyyyyybyyyo..
  ..oywyyyyyyyyo..
  ..oywyyyyyyyto..
  .oyyyyyyyyyytto.
  ooyyyyyyyyytttoo
  occcccccccccccco
  .oooooooooooooo.`;

const DOUGHNUT = `
  .....oooooo.....
  ...ooppppppoo...
  ..oppwpppcpppo..
  .opppppppppyppo.
  .opcppoooopppwo.
  oppppo....oppppo
  opyppo....opcppo
  oppppptootpppppo
  otppwppppppwppto
  ottppppyppppptto
  .otttpptpptttto.
  ..obttttttttbo..
  ...oobbbbbboo...
  .....oooooo.....`;

const ICE_CREAM = `
  ......oooo......
  ....oocwccoo....
  ...occwcccbco...
  ...occcbcccco...
  ..opcccccccppo..
  ..opwpcppcpppo..
  ..oppppppppppo..
  ...oppoppoppo...
  ....otbttbto....
  ....obttbtto....
  .....otbtto.....
  .....obttbo.....
  ......otto......
  .......oo.......`;

const SWEETS = [SHORTCAKE, PUDDING, DOUGHNUT, ICE_CREAM];

/**
 * All sweets score alike; `variety` only picks the picture.
 * @param {{variety?: number} & import("preact").Attributes} props
 */
export function Sweet({ variety = 0 }) {
  return pixels(SWEETS[variety % SWEETS.length], PALETTE, { x: 3.2, y: 4.3, size: 1.1 });
}
