import type { Plugin } from 'esbuild';

/** What Babylon would fetch on demand, for features that the site never uses. */
const NEVER_FETCHED = [
  // WebGPU
  /\/ShadersWGSL\//,
  // glTF's own materials and animations
  /pbrMaterial|animationGroup|glTFLoaderAnimation/i,
  // Pictures in formats that browsers do not read
  /Loaders\/\w+TextureLoader|\/dds\b/,
  // Reading pictures back
  /dumpTools|\/Shaders\/(lod|rgbd)/,
];

/** Leaves a sixth of the site's bytes unbuilt. To fetch any of it after all is an error that names this file. */
export const leanBabylon: Plugin = {
  name: 'lean-babylon',
  setup(build) {
    build.onResolve({ filter: /\.js$/ }, ({ kind, importer, path }) =>
      kind === 'dynamic-import' &&
      importer.includes('@babylonjs') &&
      NEVER_FETCHED.some((name) => name.test(path))
        ? { path: 'left-out', namespace: 'lean-babylon' }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'lean-babylon' }, () => ({
      contents: "throw new Error('scripts/lean-babylon.ts leaves this part of Babylon out of the build');",
    }));
  },
};
