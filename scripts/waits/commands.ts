import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { GAME_IDS } from '../../src/games/list';
import { ticksIn } from '../../src/sim/time';
import { largeScan, samplePath, saved, withSamples } from './inputs';
import type { Setting, Waits } from './table';

const A_MINUTE = ['--ticks', String(ticksIn(60))];
/** Node tells nothing of a child's processor time, so the child does. */
const TELLING_TIME = `data:text/javascript,
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.cpuUsage())));`;

function run({ report }: Setting, ...words: string[]): void {
  const began = performance.now();
  const { status, stderr, output } = spawnSync(
    process.execPath,
    ['--import', TELLING_TIME, 'dist/cli/oddflight.js', ...words],
    { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] },
  );
  const clock = performance.now() - began;
  if (status !== 0) throw new Error(String(stderr));
  const { user, system } = JSON.parse(String(output[3]));
  report(`\`${words.map((word) => basename(word)).join(' ')}\``, {
    clock,
    processor: (user + system) / 1000,
  });
}

export const commandWaits: Waits = {
  help: async (setting) => run(setting, '--help'),
  async sim(setting) {
    const recording = join(setting.folder, 'run.json');
    for (const id of GAME_IDS) run(setting, 'sim', id, ...A_MINUTE);
    run(setting, 'sim', 'mallard', '--mode', 'free', '--ducks', '10000', '--ticks', '600');
    run(setting, 'sim', 'penguins', '--record', recording);
    run(setting, 'replay', recording);
  },
  inspect: withSamples(async (setting) => {
    const out = ['--out', join(setting.folder, 'out.glb')];
    run(setting, 'inspect', samplePath('levels/test.rl2'));
    run(setting, 'inspect', 'assets/models/asteroids/giant-teapot.model.json', ...out);
    for (const name of ['aorta_mask', 'chest_cta'])
      run(setting, 'inspect', samplePath(`scans/real/${name}.nii.gz`), ...out);
  }),
  'large-scan': withSamples(async (setting) => {
    const path = saved(setting, '512x512x1000.nii', await largeScan());
    run(setting, 'inspect', path, '--out', join(setting.folder, 'out.glb'));
  }),
};
