// @ts-check
// The few instruments from which every sound is made. Times are in seconds from now.
const ATTACK = 0.005;
const SILENT = 0.0001;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const hisses = new WeakMap();

/** @param {BaseAudioContext} audio */
function hissOf(audio) {
  let hiss = hisses.get(audio);
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
    hisses.set(audio, hiss);
  }
  return hiss;
}

export class Synth {
  #audio;
  #volume;

  /**
   * @param {BaseAudioContext} audio
   * @param {number} volume
   */
  constructor(audio, volume) {
    this.#audio = audio;
    this.#volume = volume;
  }

  /** @type {(frequency: number, at: number, length: number, type?: OscillatorType, slideTo?: number) => void} */
  tone(frequency, at, length, type = "sine", slideTo = frequency) {
    const source = new OscillatorNode(this.#audio, { frequency, type });
    const start = this.#audio.currentTime + at;
    source.frequency.setValueAtTime(frequency, start);
    source.frequency.exponentialRampToValueAtTime(slideTo, start + length / 2);
    this.#fade(source, start, length);
    source.start(start);
    source.stop(start + length);
  }

  /** @type {(frequency: number, at: number, length: number) => void} */
  rustle(frequency, at, length) {
    const source = new AudioBufferSourceNode(this.#audio, { buffer: hissOf(this.#audio) });
    const filter = new BiquadFilterNode(this.#audio, { type: "bandpass", frequency });
    const start = this.#audio.currentTime + at;
    this.#fade(source.connect(filter), start, length);
    source.start(start, Math.random() / 2, length);
  }

  /**
   * A frequency of 0 is a rest.
   * @type {(frequencies: number[], gap: number, length: number, type?: OscillatorType) => void}
   */
  tune(frequencies, gap, length, type = "triangle") {
    for (const [index, frequency] of frequencies.entries()) {
      if (frequency) this.tone(frequency, index * gap, length, type);
    }
  }

  /** @type {(source: AudioNode, start: number, length: number) => void} */
  #fade(source, start, length) {
    const envelope = new GainNode(this.#audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(this.#volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);
    source.connect(envelope).connect(this.#audio.destination);
  }
}
