import type { Coin, Reading, Trend } from "./prices";

export const SCREEN_PIXELS = { width: 768, height: 432 } as const;
const { width: WIDTH, height: HEIGHT } = SCREEN_PIXELS;
const MARGIN = 36;
const CHART = { top: 232, bottom: HEIGHT - 26 };

const NAMES: Record<Coin, string> = { BTC: "Bitcoin", ETH: "Ethereum", SOL: "Solana" };
const INKS: Record<Trend, string> = { rise: "#3fe08a", fall: "#ff5a4a", neutral: "#c4b08a" };
const GOLD = "#e6bd68";
const IVORY = "#fff4dc";

type Pen = CanvasRenderingContext2D;

/** The screens' type, which must have loaded before they are drawn. */
export const FONT_FAMILY = "Club screens";

function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  ink: string,
  align: CanvasTextAlign,
  room: number,
): void {
  pen.font = `${size}px "${FONT_FAMILY}", serif`;
  pen.fillStyle = ink;
  pen.textAlign = align;
  pen.fillText(text, x, y, room);
}

function drawGlass(pen: Pen, ink: string): void {
  pen.fillStyle = "#06090b";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const sheen = pen.createRadialGradient(WIDTH / 2, HEIGHT, 0, WIDTH / 2, HEIGHT, WIDTH * 0.7);
  sheen.addColorStop(0, `${ink}24`);
  sheen.addColorStop(1, `${ink}06`);
  pen.fillStyle = sheen;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}

function drawChart(pen: Pen, history: number[], ink: string): void {
  pen.fillStyle = "#ffffff14";
  for (let line = 0; line < 4; line++) {
    pen.fillRect(MARGIN, CHART.top + (line * (CHART.bottom - CHART.top)) / 3, WIDTH - 2 * MARGIN, 2);
  }
  const low = Math.min(...history);
  const range = Math.max(...history) - low;
  const points = history.map((price, index): [number, number] => [
    MARGIN + ((WIDTH - 2 * MARGIN) * index) / (history.length - 1),
    CHART.bottom - (CHART.bottom - CHART.top) * (range > 0 ? (price - low) / range : 0.5),
  ]);
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.strokeStyle = ink;
  pen.lineWidth = 6;
  pen.lineJoin = "round";
  pen.stroke();

  pen.lineTo(WIDTH - MARGIN, HEIGHT);
  pen.lineTo(MARGIN, HEIGHT);
  const shade = pen.createLinearGradient(0, CHART.top, 0, HEIGHT);
  shade.addColorStop(0, `${ink}70`);
  shade.addColorStop(1, `${ink}00`);
  pen.fillStyle = shade;
  pen.fill();

  pen.beginPath();
  pen.arc(...points[points.length - 1], 9, 0, 2 * Math.PI);
  pen.fillStyle = IVORY;
  pen.fill();
}

/** The type is large because, from the table, a screen is only some 150 pixels wide. */
export function drawTicker(pen: Pen, coin: Coin, reading: Reading, period: string): void {
  const ink = INKS[reading.trend];
  const full = WIDTH - 2 * MARGIN;
  drawGlass(pen, ink);
  if (reading.price === null) {
    write(pen, NAMES[coin], WIDTH / 2, 190, 104, GOLD, "center", full);
    pen.fillRect(WIDTH / 2 - 120, 230, 240, 3);
    write(pen, reading.notice ?? "", WIDTH / 2, 315, 58, ink, "center", full);
    return;
  }
  if (reading.history.length > 1) drawChart(pen, reading.history, ink);
  write(pen, NAMES[coin], MARGIN, 84, 66, GOLD, "left", full * 0.55);
  write(pen, reading.price, MARGIN, 200, 112, reading.notice ? ink : IVORY, "left", full * 0.78);
  if (reading.change !== null) {
    write(pen, reading.change, WIDTH - MARGIN, 84, 66, ink, "right", full * 0.42);
    write(pen, period, WIDTH - MARGIN, 136, 38, INKS.neutral, "right", full * 0.2);
  }
  if (reading.notice) {
    pen.fillStyle = "#06090bd8";
    pen.fillRect(0, 272, WIDTH, 92);
    write(pen, reading.notice, WIDTH / 2, 338, 58, GOLD, "center", full);
  }
}
