import type { MineFile } from '../../formats/mine/schema';
import { remembered } from '../../formats/remembered';
import { vec3, vector } from '../../math/vector';
import { capitalised } from '../../sim/text';
import type { Editor, Problem } from '../editor';
import type { Sphere } from '../shell/orbit';
import { type Draft, draftOf, nameOf } from './draft';
import { positionOf } from './edits/parts';
import { kindOfText, ownCampaign, readDraft, writeDraft } from './files';
import { createLevelForm } from './forms/level';
import { deleteSelection } from './forms/part';
import { followLevel, type OpenLevel, type Selection } from './open-level';
import { bareMine, smallMine } from './starters';
import { askChecker } from './threads';
import { createBrushes } from './tools/brushes';
import { createDiggingTools } from './tools/digging';
import { createJoinTool } from './tools/join';
import { createPlacingTools } from './tools/placing';
import { createSelectTool } from './tools/select';
import { createWiringTools } from './tools/wiring';
import { loadScenery } from './view/scenery';

/** Units. Anything smaller is framed with some room to dig round it. */
const LEAST_RADIUS = 28;
/** Radians. From a corner and above, two walls and the floor of each room are in view. */
const FIRST_VIEW = { yaw: -0.95, pitch: 0.85 };

const ADVICE: Record<string, string> = {
  'the mine has no start': '. Place one with Things.',
  'the mine has no reactor': '. Place one with Things.',
  'the mine has no exit': '. Click a wall with the Exit tool.',
};

/** Play starts from this level. */
let open: OpenLevel | undefined;

const problemsIn = remembered((mine: MineFile) => askChecker((checker) => checker.findProblems(mine)));

async function findProblems({ levels }: Draft): Promise<Problem<Selection>[]> {
  const found = await Promise.all(levels.map(({ mine }) => problemsIn(mine)));
  return found
    .flatMap((problems, level) =>
      problems.map(({ message, cube, fatal }) => ({
        message:
          (levels.length > 1 ? `Level ${level + 1}: ${message}` : capitalised(message)) +
          (ADVICE[message] ?? ''),
        selection: cube === undefined ? undefined : ({ level, kind: 'cube', index: cube } as const),
        fatal,
      })),
    )
    .sort((a, b) => +b.fatal - +a.fatal);
}

function boundsOf({ mine, part }: OpenLevel): Sphere {
  const chosen = part && positionOf(mine, part);
  if (chosen) return { centre: chosen, radius: LEAST_RADIUS };
  const [least, most] = [Math.min, Math.max].map((pick) =>
    [0, 1, 2].map((axis) =>
      mine.corners.reduce((sofar, corner) => pick(sofar, corner[axis]), mine.corners[0][axis]),
    ),
  );
  const centre = vec3.lerp(vector(), least, most, 0.5);
  return {
    centre,
    radius: mine.corners.reduce((sofar, at) => Math.max(sofar, vec3.distance(at, centre)), LEAST_RADIUS),
  };
}

export const editor: Editor<Draft, Selection> = {
  accent: '#ffb23e',
  help: [
    'Make a level for Deep Mine. You see it from outside, with the near walls and the roof cut away. Tools act on the walls that you can see: turn the view, or hold Shift, to reach the others.',
    'Dig some tunnels, put Things in them, and press T to fly. A level is won by destroying its reactor and getting to an Exit. Add a level to make a campaign, which plays on from the level that is open, and downloads as one file.',
    'Open also takes Descent levels and HOG archives.',
  ],
  starters: [
    {
      name: 'Small mine',
      note: 'A key, a door, a reactor and an exit, ready to play',
      make: () => draftOf(smallMine('My mine')),
    },
    { name: 'One cube', note: 'Nothing but the start', make: () => draftOf(bareMine('My mine')) },
  ],
  shipped: [
    ...ownCampaign().levels.map(({ mine }) => ({
      name: mine.name,
      note: `${mine.cubes.length} cubes`,
      make: () => draftOf(mine),
    })),
    { name: nameOf(ownCampaign()), note: 'The whole campaign, with its briefings', make: ownCampaign },
  ],
  read: readDraft,
  write: writeDraft,
  nameOf,
  kindOf: kindOfText,
  problems: findProblems,
  bill(file, draft) {
    if (!draft.campaign) return { id: 'mine', level: { files: [file] } };
    const rest = { ...draft, levels: draft.levels.slice(open?.index) };
    const bytes = new TextEncoder().encode(writeDraft(rest, nameOf(draft)));
    return { id: 'mine', level: { files: [{ name: file.name, bytes }] } };
  },
  async mount(bench) {
    const level = followLevel(bench.work);
    open = level;
    const site = { ...bench, level };
    const settings = { workLight: true };
    const { dig, exit, erase, digOn } = createDiggingTools(site);
    const { paint, places } = createBrushes(site);
    const { things, lamps, doors } = createPlacingTools(site);
    const { switches, wire } = createWiringTools(site);
    Object.assign(bench.orbit, FIRST_VIEW).limits.distance = [8, 20_000];
    return {
      tools: [
        dig,
        createSelectTool(site),
        createJoinTool(site),
        paint,
        things,
        lamps,
        doors,
        switches,
        wire,
        exit,
        places,
        erase,
      ],
      shortcuts: [
        { keys: ['x'], does: 'dig on from the selected side', run: digOn },
        { keys: ['Delete', 'Backspace'], does: 'delete the selection', run: () => deleteSelection(level) },
      ],
      fields: createLevelForm(site, settings, () => bench.orbit.frame(boundsOf(level))),
      bounds: () => boundsOf(level),
      draw: await loadScenery(site, settings),
    };
  },
};
