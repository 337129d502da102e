// Joins the page to the firmware. The page holds no rules and no menus: bytes in, controls out.

import { Buzzer } from "./buzzer.js";
import { watchControls } from "./controls.js";
import { drawOled } from "./oled.js";
import { Rings } from "./rings.js";

const RETRY_MS = 700;
const element = (id) => document.getElementById(id);

const rings = new Rings(element("leds"), element("glow"), element("faceplate"));
const buzzer = new Buzzer();
let socket;

function receive({ data }) {
  if (typeof data !== "string") return rings.show(new Uint8Array(data));
  const message = JSON.parse(data);
  if ("faceplate" in message) rings.fit(message);
  if ("hertz" in message) buzzer.sound(message.hertz);
  if ("oled" in message) {
    drawOled(element("oled"), Uint8Array.from(atob(message.oled), (c) => c.charCodeAt(0)));
    element("screen-text").textContent = message.text.join("\n");
  }
}

function setPower(on) {
  document.body.classList.toggle("off", !on);
  element("offline").hidden = on;
  if (!on) buzzer.sound(0);
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/board`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => setPower(true);
  socket.onmessage = receive;
  socket.onclose = () => {
    setPower(false);
    setTimeout(connect, RETRY_MS);
  };
}

connect();
watchControls((input) => {
  buzzer.wake();
  if (socket.readyState === WebSocket.OPEN) socket.send(input);
});
