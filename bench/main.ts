import { type Contests, race } from './contest';
import { flockContests } from './flock';
import { gameMeasures } from './games';
import { pairContests } from './pairs';
import { scanContests } from './scan';
import { spaceContests } from './space';
import { tickContests } from './tick';

const contests: Contests = {
  ...flockContests,
  ...tickContests,
  ...pairContests,
  ...spaceContests,
  ...scanContests,
};

const given = process.argv.slice(2);
const asked = given.filter((word) => word !== '--json');
const known = [...Object.keys(contests), ...Object.keys(gameMeasures)];
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

function printRow(name: string, peer: string, figures: string[], answers: string): void {
  const columns = figures.map((figure) => figure.padStart(9)).join('');
  console.log(`${name.padEnd(18)}${peer.padEnd(12)}${columns}  ${answers}`);
}

const wanted = asked.length > 0 ? asked : known;
const kernels = wanted.filter((name) => name in contests);
if (kernels.length > 0)
  printRow('name', 'peer', ['ours ms', 'peer ms', 'ours k/s', 'peer k/s', 'ratio'], 'answers');
const results = [];
for (const name of kernels) {
  const contest = await contests[name]();
  if ('skipped' in contest) {
    console.log(`${name.padEnd(18)}Skipped: ${contest.skipped}`);
    continue;
  }
  const { peer, operations } = contest;
  const { oursMs, peerMs } = await race(contest);
  const ratio = peerMs / oursMs;
  const times = [oursMs, peerMs].map((ms) => ms.toFixed(2));
  const rates = [oursMs, peerMs].map((ms) => (operations / ms).toFixed(0));
  printRow(name, peer, [...times, ...rates, `${ratio.toFixed(2)}×`], await contest.compare());
  results.push({ name, peer, oursMs, peerMs, ratio });
}
for (const name of wanted.filter((each) => each in gameMeasures)) {
  console.log(`\n${name}`);
  for (const [label, figure] of Object.entries(await gameMeasures[name]()))
    console.log(`  ${label.padEnd(52)}${figure}`);
}
if (given.includes('--json')) console.log(JSON.stringify(results));
