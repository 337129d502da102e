// The buzzer. Browsers allow sound only once the player has touched the page.

const VOLUME = 0.06;

export class Buzzer {
  wake() {
    if (!this.audio) {
      this.audio = new AudioContext();
      this.voice = new OscillatorNode(this.audio, { type: "triangle" });
      this.level = new GainNode(this.audio, { gain: 0 });
      this.voice.connect(this.level).connect(this.audio.destination);
      this.voice.start();
    }
    this.audio.resume();
  }

  sound(hertz) {
    if (!this.audio) return;
    const now = this.audio.currentTime;
    if (hertz) this.voice.frequency.setValueAtTime(hertz, now);
    this.level.gain.setTargetAtTime(hertz ? VOLUME : 0, now, 0.004);
  }
}
