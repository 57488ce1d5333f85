declare module '*.glsl' {
  const source: string;
  export default source;
}

/** A model's text source, which the build compiles to binary glTF. */
declare module '*.model.json?glb' {
  const url: string;
  export default url;
}

/** The text of every model in a folder, by GROUP/NAME. It is one download, made on the first `load`. */
declare module '*/models?sources' {
  export const names: string[];
  export function load(): Promise<{ default: Record<string, string> }>;
}

declare module '*.css';

/** Names the build, so that a recording is never played by rules other than those that made it. */
declare const BUILD_ID: string;

/** False under `npm run dev`, whose files change while they keep their names. */
declare const WORKS_OFFLINE: boolean;

declare module '*.webp' {
  const url: string;
  export default url;
}
