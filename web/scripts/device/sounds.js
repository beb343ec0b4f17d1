// Soft sounds, synthesised here so that there is nothing to download.
let audio = null;
let hiss = null;
let hasSlept = false;

// Effects obey the silent switch, and mix with whatever music is playing.
if (navigator.audioSession) navigator.audioSession.type = "ambient";

// Browsers allow sound only after a gesture. A context that has slept may be dead, and not say so.
export function wakeSound() {
  if (hasSlept) {
    audio?.close().catch(() => {});
    audio = hiss = null;
    hasSlept = false;
  }
  audio ??= window.AudioContext ? new AudioContext() : null;
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

export function followVisibility(hidden) {
  hasSlept ||= hidden;
  (hidden ? audio?.suspend() : audio?.resume())?.catch(() => {});
}

function fade(source, { at = 0, length, volume }, filter = null) {
  const start = audio.currentTime + at;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.005);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  (filter ? source.connect(filter) : source).connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function tone(frequency, shape, type = "sine") {
  fade(new OscillatorNode(audio, { frequency, type }), shape);
}

function rustle(frequency, shape) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
  }
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  fade(new AudioBufferSourceNode(audio, { buffer: hiss }), shape, filter);
}

function tune(frequencies, gap, length, volume = 0.1) {
  frequencies.forEach((frequency, index) => {
    tone(frequency, { at: index * gap, length, volume }, "triangle");
  });
}

const SOUNDS = {
  card: () => rustle(2400, { length: 0.12, volume: 0.22 }),
  deal: () => [0, 1, 2, 3, 4].forEach((n) => rustle(2400, { at: n * 0.08, length: 0.08, volume: 0.16 })),
  tile() {
    rustle(1500, { length: 0.04, volume: 0.3 });
    tone(420, { length: 0.07, volume: 0.14 });
  },
  coin: () => tune([1976, 2637], 0.06, 0.3, 0.05),
  knock: () => [0, 0.14].forEach((at) => tone(170, { at, length: 0.1, volume: 0.4 })),
  star: () => tune([1047, 1319, 1568, 2093], 0.07, 0.5, 0.07),
  reveal: () => tune([196, 294, 392], 0.11, 0.6),
  chirp: () => tune([2349, 2794, 2349, 3136], 0.07, 0.08, 0.05),
  boing: () => tune([262, 392, 523], 0.05, 0.12),
  cheer: () => tune([659, 784, 988, 1319], 0.09, 0.4),
  good: () => tune([659, 880], 0.09, 0.3),
  nope: () => tune([330, 277], 0.11, 0.2, 0.08),
  win: () => tune([523, 659, 784, 1047, 784, 1047], 0.13, 0.6),
};

export function playSounds(names) {
  if (audio?.state === "running") new Set(names).forEach((name) => SOUNDS[name]());
}
