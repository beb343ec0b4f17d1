"""Every sound, rendered offline."""

import re
from itertools import combinations
from math import log10

import pytest

from lapboard import GAME_IDS
from lapboard.seats import LEVELS
from lapboard_cli.builder.sources import WEB
from lapboard_ui.tables import table_type

# Loudness is the highest RMS of any tenth of a second, without the bass that no tablet plays.
RENDER = """async () => {
  const boot = document.querySelector("[src$='boot.js']").src;
  const { SOUNDS, playSound } = await import(new URL("../device/sound-book.js", boot));
  const [rate, found] = [44100, {}];
  for (const name of Object.keys(SOUNDS)) {
    found[name] = [];
    for (let take = 0; take < 3; take++) {
      const audio = new OfflineAudioContext(1, 2.5 * rate, rate);
      playSound(audio, name);
      const samples = (await audio.startRendering()).getChannelData(0);
      let [peak, loudest, sum, bass, last, crossings] = [0, 0, 0, 0, 0, 0];
      const squares = new Float64Array(samples.length);
      for (const [at, sample] of samples.entries()) {
        bass += (sample - bass) * (2 * Math.PI * 150 / rate);
        squares[at] = (sample - bass) ** 2;
        sum += squares[at] - (squares[at - rate / 10] ?? 0);
        peak = Math.max(peak, Math.abs(sample));
        loudest = Math.max(loudest, sum);
        if (sample) last = at;
        if (sample * samples[at - 1] < 0) crossings++;
      }
      const rms = Math.sqrt(loudest / (rate / 10));
      found[name].push({ peak, rms, seconds: last / rate, shape: `${last} ${crossings}` });
    }
  }
  return found;
}"""


@pytest.fixture
def takes(player):
    player.open()
    return player.page.evaluate(RENDER)


def test_no_sound_clips_and_all_are_about_as_loud_and_each_is_its_own(takes):
    peaks = sorted(max(take["peak"] for take in some) for some in takes.values())
    assert sum(peaks[-3:]) < 1, "three at once must not clip"
    levels = [20 * log10(take["rms"]) for some in takes.values() for take in some]
    assert max(levels) - min(levels) < 6
    assert all(take["seconds"] < 2.4 for some in takes.values() for take in some)
    for name in ("card", "tile", "deal", "coin"):
        assert len({(take["shape"], take["rms"]) for take in takes[name]}) == 3
    assert all(
        one[0]["shape"] != other[0]["shape"] for one, other in combinations(takes.values(), 2)
    )

    source = " ".join(path.read_text() for path in (WEB / "lapboard_ui").rglob("*.py"))
    named = set(re.findall(r'(?:sound\(|sound=|sounds\.append\()"([a-z-]+)"', source))
    endings = {table_type(game_id).ending_sound for game_id in GAME_IDS}
    assert len(endings) == len(GAME_IDS)
    assert named | endings | {f"rival-{level}" for level in LEVELS} <= set(takes)
