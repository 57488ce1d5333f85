import { type Contests, race } from './contest';
import { flockContests } from './flock';
import { pairContests } from './pairs';
import { scanContests } from './scan';
import { spaceContests } from './space';
import { tickContests } from './tick';

// Building the heart grows WebAssembly's memory in this process (see apart.ts), so the pairs go before it.
const contests: Contests = {
  ...flockContests,
  ...tickContests,
  ...pairContests,
  ...spaceContests,
  ...scanContests,
};

const given = process.argv.slice(2);
const asked = given.filter((word) => word !== '--json');
const known = Object.keys(contests);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

function printRow(name: string, peer: string, figures: string[], answers: string): void {
  const columns = figures.map((figure) => figure.padStart(9)).join('');
  console.log(`${name.padEnd(18)}${peer.padEnd(12)}${columns}  ${answers}`);
}

printRow('name', 'peer', ['ours ms', 'peer ms', 'ours k/s', 'peer k/s', 'ratio'], 'answers');
const results = [];
for (const name of asked.length > 0 ? asked : known) {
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
if (given.includes('--json')) console.log(JSON.stringify(results));
