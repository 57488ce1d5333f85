// Runs in the page before the game does. Software rendering is far too slow to play in real time,
// so this hands the frame clock to the test and counts draw calls in place of making them.
(() => {
  let waiting = [];
  let now = 0;
  const rig = { drawing: false, calls: 0, triangles: 0, mostCalls: 0, mostTriangles: 0 };
  window.rig = rig;
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  const gl = WebGL2RenderingContext.prototype;
  /** Tells `listener` the arguments of each call. */
  function overhear(name, listener) {
    const real = gl[name];
    gl[name] = function (...args) {
      listener(args);
      return real.apply(this, args);
    };
  }

  // What belongs behind the loading screen, and the texels that each frame sends, counted while a game is played.
  const midPlay = { links: 0, firstDraws: 0, newTextures: 0, frames: [] };
  rig.midPlay = midPlay;
  const isPlaying = () => document.body.dataset.state === 'playing';
  const sent = { dataTexels: 0, canvasTexels: 0 };
  overhear('linkProgram', () => (midPlay.links += isPlaying()));
  overhear('createTexture', () => (midPlay.newTextures += isPlaying()));
  // Where each upload's width stands among its arguments, unless it takes its size from its source.
  for (const [name, width] of Object.entries({ texImage2D: 3, texSubImage2D: 4 })) {
    overhear(name, (args) => {
      const source = args.at(-1);
      if (!source || !isPlaying()) return;
      const texels = args.length > 7 ? args[width] * args[width + 1] : source.width * source.height;
      sent[ArrayBuffer.isView(source) ? 'dataTexels' : 'canvasTexels'] += texels;
    });
  }

  // Each shader's first draw is real: it may be baking a texture, and it shows up any error.
  const tried = new WeakSet();
  let program;
  overhear('useProgram', ([next]) => (program = next));
  // Each face of a cube and each layer of an array is baked by a draw of its own.
  // Only the first, since a shadow's cube is drawn again on every frame.
  let isBaking = false;
  const baked = new WeakMap();
  for (const name of ['framebufferTexture2D', 'framebufferTextureLayer']) {
    overhear(name, (args) => {
      const [texture, part] = name === 'framebufferTexture2D' ? [args[3], args[2]] : [args[2], args[4]];
      const parts = baked.get(texture) ?? new Set();
      isBaking = args[2] !== gl.TEXTURE_2D && !parts.has(part);
      if (texture) baked.set(texture, parts.add(part));
    });
  }

  // Where each call's vertex count and instance count stand among its arguments.
  const DRAWS = {
    drawArrays: [2],
    drawElements: [1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
  };
  for (const [name, [count, instances]] of Object.entries(DRAWS)) {
    const real = gl[name];
    gl[name] = function (...args) {
      rig.calls += 1;
      rig.triangles += (args[count] / 3) * (args[instances] ?? 1);
      if (rig.drawing || isBaking || !tried.has(program)) real.apply(this, args);
      isBaking = false;
      // A fence ends the pass. One left open through many frames with no draws makes the driver complain.
      if (!tried.has(program)) {
        midPlay.firstDraws += isPlaying();
        this.deleteSync(this.fenceSync(this.SYNC_GPU_COMMANDS_COMPLETE, 0));
        this.flush();
      }
      tried.add(program);
    };
  }
  for (const name of ['clear', 'blitFramebuffer']) {
    const real = gl[name];
    gl[name] = function (...args) {
      if (rig.drawing) real.apply(this, args);
    };
  }

  rig.alive = {};
  for (const kind of ['Buffer', 'VertexArray', 'Texture', 'Program', 'Framebuffer', 'Renderbuffer']) {
    const { [`create${kind}`]: create, [`delete${kind}`]: destroy } = gl;
    const alive = new Set();
    rig.alive[kind] = alive;
    gl[`create${kind}`] = function () {
      const made = create.call(this);
      alive.add(made);
      return made;
    };
    gl[`delete${kind}`] = function (made) {
      alive.delete(made);
      destroy.call(this, made);
    };
  }

  rig.frame = (milliseconds) => {
    now += milliseconds;
    rig.calls = 0;
    rig.triangles = 0;
    const callbacks = waiting;
    waiting = [];
    const wasPlaying = isPlaying();
    const began = performance.now();
    // The game plays fewer ticks when they are slow, which would make a test depend on the machine's load.
    let readings = 0;
    performance.now = () => began + 0.01 * readings++;
    try {
      for (const callback of callbacks) callback(now);
    } finally {
      delete performance.now;
    }
    if (wasPlaying) midPlay.frames.push({ milliseconds, scriptMs: performance.now() - began, ...sent });
    sent.dataTexels = sent.canvasTexels = 0;
    rig.mostTriangles = Math.max(rig.mostTriangles, rig.triangles);
    rig.mostCalls = Math.max(rig.mostCalls, rig.calls);
  };

  /** Draws one frame for real, and waits for the GPU to finish it. */
  rig.draw = async () => {
    rig.drawing = true;
    rig.frame(1);
    rig.drawing = false;
    const context = document.getElementById('game').getContext('webgl2');
    const fence = context.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    context.flush();
    while (context.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED)
      await new Promise((resolve) => setTimeout(resolve, 20));
    context.deleteSync(fence);
  };

  rig.read = () => {
    const terms = [...document.querySelectorAll('#panel dt')];
    const panel = Object.fromEntries(
      terms.map((term) => [term.textContent, term.nextElementSibling.textContent]),
    );
    return { ...panel, state: document.body.dataset.state };
  };

  /** Plays until each label in `until` matches its pattern, or for `seconds` if that comes first. */
  rig.play = async (seconds, framesASecond, until) => {
    const reached = (panel) =>
      Object.entries(until).every(([label, pattern]) => new RegExp(pattern).test(panel[label]));
    for (let frame = 1; frame <= Math.round(seconds * framesASecond); frame++) {
      rig.frame(1000 / framesASecond);
      if (until && reached(rig.read())) break;
      if (frame % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    return rig.read();
  };
})();
