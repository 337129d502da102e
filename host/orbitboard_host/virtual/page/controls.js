// Keyboard, wheel, mouse and touch, as the knob's detents and the two buttons.

const DETENT_DEGREES = 24;
const WHEEL_PIXELS = 50; // of a touchpad's glide to one detent
const TURN_KEYS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
const PRESS_KEYS = ["Enter", " "];
const BACK_KEYS = ["Escape", "Backspace"];

export function watchControls(send) {
  const [knob, grip, back, cw, ccw] = ["knob", "grip", "back", "cw", "ccw"].map((id) =>
    document.getElementById(id),
  );
  let degrees = 0;
  let backIsDown = false;

  function turn(way) {
    degrees += way * DETENT_DEGREES;
    grip.style.rotate = `${degrees}deg`;
    send(way > 0 ? "cw" : "ccw");
  }

  function setBack(down) {
    if (down === backIsDown) return;
    backIsDown = down;
    back.classList.toggle("down", down);
    send(down ? "back-down" : "back-up");
  }

  const press = () => send("press");
  watchKeys(turn, press, setBack, knob);
  watchWheel(turn);
  watchKnob(knob, turn, press);
  cw.onclick = () => turn(1);
  ccw.onclick = () => turn(-1);
  back.onpointerdown = (event) => {
    if (event.button) return;
    back.setPointerCapture(event.pointerId);
    setBack(true);
  };
  back.onpointerup = back.onpointercancel = () => setBack(false);
  back.onclick = (event) => {
    if (isPointerClick(event)) return;
    setBack(true);
    setBack(false);
  };
  addEventListener("blur", () => setBack(false));
  for (const button of [knob, back, cw, ccw]) {
    // A click must not take the focus, or Enter would go on working that button.
    button.onmousedown = button.oncontextmenu = (event) => event.preventDefault();
  }
}

// A keyboard or a screen reader clicks with no pointer events before it.
const isPointerClick = (event) => event.detail > 0;

function watchKeys(turn, press, setBack, knob) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (Object.hasOwn(TURN_KEYS, event.key)) turn(TURN_KEYS[event.key]);
    else if (BACK_KEYS.includes(event.key)) setBack(true);
    else if (PRESS_KEYS.includes(event.key) && !event.target.matches("button:not(#knob)")) {
      knob.classList.add("down");
      if (!event.repeat) press();
    } else return;
    event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (BACK_KEYS.includes(event.key)) setBack(false);
    if (PRESS_KEYS.includes(event.key) && knob.classList.contains("down")) {
      knob.classList.remove("down");
      event.preventDefault();
    }
  });
}

function watchWheel(turn) {
  let glide = 0;
  const onWheel = (event) => {
    if (event.ctrlKey) return; // zooming
    event.preventDefault();
    glide += event.deltaMode ? Math.sign(event.deltaY) * WHEEL_PIXELS : event.deltaY;
    if (Math.abs(glide) < WHEEL_PIXELS) return;
    turn(Math.sign(glide));
    glide = 0;
  };
  addEventListener("wheel", onWheel, { passive: false });
}

// Dragging round the knob turns it; letting go without having turned it is a press.
function watchKnob(knob, turn, press) {
  let drag = null;

  function bearing({ clientX, clientY }) {
    const box = knob.getBoundingClientRect();
    const x = clientX - box.left - box.width / 2;
    const y = clientY - box.top - box.height / 2;
    // Near the middle, the least tremor would swing the bearing right round.
    return Math.hypot(x, y) < box.width / 5 ? null : (Math.atan2(y, x) * 180) / Math.PI;
  }

  knob.onpointerdown = (event) => {
    if (event.button) return;
    knob.setPointerCapture(event.pointerId);
    drag = { from: bearing(event), x: event.clientX, y: event.clientY, moved: false };
  };
  knob.onpointermove = (event) => {
    if (!drag) return;
    drag.moved ||= Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > knob.clientWidth / 8;
    const now = bearing(event);
    if (now === null || drag.from === null) {
      drag.from = now;
      return;
    }
    let swing = ((((now - drag.from) % 360) + 540) % 360) - 180;
    for (const way = Math.sign(swing); Math.abs(swing) >= DETENT_DEGREES; ) {
      turn(way);
      swing -= way * DETENT_DEGREES;
      drag.from += way * DETENT_DEGREES;
      drag.moved = true;
    }
  };
  knob.onpointerup = () => {
    if (drag && !drag.moved) press();
    drag = null;
  };
  knob.onpointercancel = () => (drag = null);
  knob.onclick = (event) => isPointerClick(event) || press();
}
