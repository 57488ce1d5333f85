import { mkdirSync, writeFileSync } from 'node:fs';
import { GAME_IDS } from '../../src/games/list';
import { decibels, lufsOf, peakOf } from '../audio/measure';
import { useSite } from '../browser/fixtures';

const open = useSite();
const SECONDS = 60;
const FRAMES_A_SECOND = 15;
/** In LUFS. Any two games are within twice the slack of each other. */
const LOUDNESS = { aim: -16, slack: 2 };

/** Runs in the page. Its audio device becomes a tape, which moves on only between the rig's frames. */
function installTape(seconds) {
  const { suspend, resume } = OfflineAudioContext.prototype;
  window.AudioContext = class extends OfflineAudioContext {
    constructor({ sampleRate }) {
      super(2, seconds * sampleRate, sampleRate);
      window.tape = this;
    }
    get state() {
      return this.isRecording ? 'running' : 'suspended';
    }
    suspend() {}
    resume() {}
    async record(framesASecond) {
      this.isRecording = true;
      const pauses = Array.from({ length: seconds * framesASecond - 1 }, (_, frame) =>
        suspend.call(this, (frame + 1) / framesASecond),
      );
      const rendering = this.startRendering();
      for (const pause of pauses) {
        await pause;
        rig.frame(1000 / framesASecond);
        await resume.call(this);
      }
      const buffer = await rendering;
      return [0, 1].map((ear) => new Uint8Array(buffer.getChannelData(ear).buffer).toBase64());
    }
  };
}

test.each([
  ...GAME_IDS.map((id) => [id, id, { state: 'playing' }]),
  ['dogfight', 'penguins', { Wave: '^1' }],
])(
  "a minute of the %s mix is unclipped, and as loud as the other games'",
  async (name, id, start) => {
    const { page, reach, playUntil } = await open(`?game=${id}&pilot=ace&seed=1`, {
      viewport: { width: 320, height: 240 },
    });
    await page.evaluate(installTape, SECONDS);
    await reach('playing');
    await playUntil(start, 900);
    const recorded = await page.evaluate((rate) => window.tape.record(rate), FRAMES_A_SECOND);
    const ears = recorded.map(
      (text) => new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer),
    );

    mkdirSync('shots', { recursive: true });
    writeFileSync(`shots/mix-${name}.f32`, ears[0]);
    const [loudness, peak] = [lufsOf(ears), decibels(Math.max(...ears.map(peakOf)))];
    process.stdout.write(`${name}: ${loudness.toFixed(1)} LUFS, peak ${peak.toFixed(1)} dB\n`);
    expect(peak).toBeLessThan(-1);
    expect(Math.abs(loudness - LOUDNESS.aim)).toBeLessThan(LOUDNESS.slack);
  },
  600_000,
);
