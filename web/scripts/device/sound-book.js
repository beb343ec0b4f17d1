// @ts-check
// Every sound by name. Good news rises and bad news falls.
import { Synth } from "./synth.js";

/**
 * No two cards, tiles or coins sound quite alike.
 * @type {(value: number, share?: number) => number}
 */
const about = (value, share = 0.2) => value * (1 + share * (2 * Math.random() - 1));

/**
 * Each with the volume that makes it as loud as the others.
 * @type {Record<string, [volume: number, play: (synth: Synth) => void]>}
 */
export const SOUNDS = {
  card: [0.33, (it) => it.rustle(about(2400), 0, about(0.2))],
  deal: [
    0.27,
    (it) => {
      for (const card of [0, 1, 2, 3, 4]) it.rustle(about(2400), about(card * 0.08, 0.05), 0.14);
    },
  ],
  tile: [
    0.14,
    (it) => {
      it.rustle(about(1500), 0, 0.05);
      it.tone(about(460, 0.14), 0, about(0.09));
    },
  ],
  coin: [0.076, (it) => it.tune([about(1976, 0.03), about(2637, 0.03)], 0.06, 0.3)],
  knock: [0.19, (it) => it.tune([about(190, 0.05), about(180, 0.05)], 0.14, 0.14)],
  star: [0.062, (it) => it.tune([1047, 1319, 1568, 2093], 0.07, 0.5)],
  chirp: [0.13, (it) => it.tune([2349, 2794, 2349, 3136], 0.07, 0.08)],
  boing: [0.11, (it) => it.tone(about(240, 0.1), 0, 0.35, "triangle", 560)],
  cheer: [0.079, (it) => it.tune([659, 784, 988, 1319], 0.09, 0.4)],
  good: [0.09, (it) => it.tune([659, 880], 0.09, 0.3)],
  nope: [0.14, (it) => it.tune([330, 277], 0.11, 0.2)],
  lost: [0.083, (it) => it.tune([392, 311, 262, 196], 0.14, 0.6)],
  handover: [0.054, (it) => it.tune([784, 1175], 0.16, 0.9, "sine")],
  lullaby: [0.055, (it) => it.tune([523, 440, 349], 0.3, 1.1, "sine")],
  challenge: [0.13, (it) => it.tune([294, 294, 415], 0.1, 0.3, "sawtooth")],
  block: [
    0.12,
    (it) => {
      it.rustle(700, 0, 0.12);
      it.tone(260, 0, 0.3, "triangle", 130);
    },
  ],
  proved: [0.062, (it) => it.tune([392, 523, 659, 784], 0.08, 0.6)],
  caught: [0.083, (it) => it.tone(520, 0, 0.9, "sawtooth", 220)],
  "rival-easy": [0.074, (it) => it.tune([880, 1175, 880], 0.08, 0.14, "square")],
  "rival-fair": [0.076, (it) => it.tune([392, 494, 440, 587], 0.07, 0.2, "sine")],
  "rival-medium": [0.06, (it) => it.tune([622, 740, 587], 0.17, 0.7, "sine")],
  "rival-strong": [0.12, (it) => it.tune([147, 147, 220], 0.12, 0.45, "sawtooth")],
  win: [0.075, (it) => it.tune([523, 659, 784, 1047, 784, 1047], 0.13, 0.6)],
  "junior-rummy-won": [
    0.054,
    (it) => it.tune([784, 988, 1175, 1568, 1319, 1568, 1976, 0, 2349], 0.12, 0.8, "sine"),
  ],
  "rummikub-won": [
    0.07,
    (it) => it.tune([262, 294, 330, 349, 392, 440, 494, 523, 0, 784], 0.07, 0.4),
  ],
  "brandeln-won": [
    0.058,
    (it) => it.tune([349, 523, 523, 440, 523, 523, 698], 0.17, 0.45, "square"),
  ],
  "coup-won": [
    0.083,
    (it) => it.tune([294, 0, 294, 294, 440, 0, 349, 440, 587], 0.11, 0.7, "sawtooth"),
  ],
};

/** @type {(audio: BaseAudioContext, name: string) => void} */
export function playSound(audio, name) {
  const [volume, play] = SOUNDS[name];
  play(new Synth(audio, volume));
}
