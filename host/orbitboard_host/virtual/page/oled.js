// The OLED: 8 pages of 128 columns, the lowest bit at the top.

const WIDTH = 128;
const HEIGHT = 64;
const DOT = 6;

export function drawOled(canvas, bytes) {
  canvas.width = WIDTH * DOT;
  canvas.height = HEIGHT * DOT;
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#d6f1ff";
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if ((bytes[(y >> 3) * WIDTH + x] >> (y & 7)) & 1) pen.fillRect(x * DOT, y * DOT, DOT, DOT);
    }
  }
}
