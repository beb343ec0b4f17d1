// @ts-check
// Draws a game's result as a picture. Words are only ever painted as text.

/**
 * @typedef {{ name: string, layers: string[], tint: number, score: string, won: boolean }} Player
 * @typedef {object} Card
 * @property {string} game
 * @property {string} emblem
 * @property {string} crown
 * @property {string} title
 * @property {string} date
 * @property {string} verdict
 * @property {string} highlight
 * @property {Player[]} players
 * @typedef {CanvasRenderingContext2D} Pen
 */

const WIDTH = 1080;
const MARGIN = 60;
const HEAD = 330;
const ROW = 150;
const FOOT = 210;

/** @type {(className: string, property: string) => string} */
function colourOf(className, property) {
  const probe = document.body.appendChild(
    Object.assign(document.createElement("i"), { className }),
  );
  const colour = getComputedStyle(probe).getPropertyValue(property);
  probe.remove();
  return colour;
}

/** @type {(pen: Pen, name: string, x: number, y: number, size: number) => Promise<void>} */
async function drawSymbol(pen, name, x, y, size) {
  const symbol = /** @type {Element} */ (document.getElementById(name.replace(":", "-")));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">
    ${new XMLSerializer().serializeToString(symbol)}<use href="#${symbol.id}"/></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  pen.drawImage(image, x - size / 2, y - size / 2, size, size);
}

/**
 * Long words shrink to fit.
 * @type {(pen: Pen, text: string, x: number, y: number, size: number, room: number) => void}
 */
function write(pen, text, x, y, size, room) {
  const family = getComputedStyle(document.body).fontFamily;
  pen.font = `900 ${size}px ${family}`;
  pen.font = `900 ${size * Math.min(1, room / pen.measureText(text).width)}px ${family}`;
  pen.fillText(text, x, y);
}

/** @type {(pen: Pen, player: Player, y: number, crown: string) => Promise<void>} */
async function drawPlayer(pen, player, y, crown) {
  const x = MARGIN * 2 + 50;
  if (player.won) {
    pen.fillStyle = colourOf("", "--butter");
    pen.fillRect(MARGIN, y - ROW / 2, WIDTH - 2 * MARGIN, ROW);
  }
  pen.save();
  pen.beginPath();
  pen.arc(x, y, 58, 0, 2 * Math.PI);
  pen.fillStyle = colourOf(`tint-${player.tint}`, "--tint");
  pen.fill();
  pen.clip();
  for (const layer of player.layers)
    await drawSymbol(pen, layer, x, y, player.layers[1] ? 116 : 84);
  pen.restore();
  if (player.won) await drawSymbol(pen, crown, x + 20, y - 60, 64);
  pen.fillStyle = colourOf("", "--ink-dark");
  pen.textAlign = "left";
  write(pen, player.name, x + 90, y, 56, 500);
  pen.textAlign = "right";
  write(pen, player.score, WIDTH - 2 * MARGIN, y, 56, 180);
}

/** @type {(card: Card) => Promise<Blob>} */
export async function drawResult(card) {
  const height = HEAD + ROW * card.players.length + FOOT;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const [middle, room] = [WIDTH / 2, WIDTH - 3 * MARGIN];
  pen.textBaseline = "middle";
  pen.fillStyle = colourOf(`game-${card.game}`, "--box-colour");
  pen.fillRect(0, 0, WIDTH, height);
  pen.fillStyle = colourOf("", "--ivory");
  pen.fillRect(MARGIN, 190, WIDTH - 2 * MARGIN, height - 280);
  pen.beginPath();
  pen.arc(MARGIN + 65, 95, 68, 0, 2 * Math.PI);
  pen.fill();
  write(pen, card.title, MARGIN + 160, 70, 68, 780);
  write(pen, card.date, MARGIN + 160, 138, 36, 780);
  await drawSymbol(pen, card.emblem, MARGIN + 65, 95, 96);
  pen.textAlign = "center";
  write(pen, "Lapboard", middle, height - 45, 40, room);
  pen.fillStyle = colourOf("", "--ink-dark");
  write(pen, card.verdict, middle, 255, 60, room);
  write(pen, card.highlight, middle, height - 150, 36, room);
  for (const [number, player] of card.players.entries()) {
    await drawPlayer(pen, player, HEAD + ROW * (number + 0.5), card.crown);
  }
  return new Promise((done, fail) => canvas.toBlob((blob) => (blob ? done(blob) : fail())));
}
