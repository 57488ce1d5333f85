const parameter = (value) => ({
  value,
  setTargetAtTime(target) {
    this.value = target;
  },
});

/** Installs just enough of a page and of Web Audio to see what the speakers ask of them. */
export function installFakeBrowser() {
  const contexts = [];
  const sources = [];
  const panners = [];
  const listeners = {};
  const addEventListener = (type, listener) => Object.assign(listeners, { [type]: listener });
  const document = { hidden: false, addEventListener };
  const userActivation = { hasBeenActive: false };

  class Node {
    constructor(_context, options) {
      for (const [key, value] of Object.entries(options)) this[key] = parameter(value);
    }
    connect(next) {
      this.next = next;
      this.outputs = [...(this.outputs ?? []), next];
      return next;
    }
  }

  Object.assign(globalThis, {
    addEventListener,
    document,
    GainNode: Node,
    BiquadFilterNode: Node,
    ConvolverNode: Node,
    DynamicsCompressorNode: Node,
    StereoPannerNode: class extends Node {
      index = panners.push(this);
    },
    AudioBufferSourceNode: class extends Node {
      index = sources.push(this);
      stopped = false;
      start(when, offset) {
        this.beganAt = when - offset;
      }
      stop() {
        this.stopped = true;
      }
    },
    AudioBuffer: class {
      constructor({ length, sampleRate }) {
        this.duration = length / sampleRate;
      }
      copyToChannel() {}
    },
    AudioContext: class {
      index = contexts.push(this);
      state = 'suspended';
      currentTime = 0;
      resume = () => this.become('running');
      suspend = () => this.become('suspended');
      become(state) {
        this.state = state;
        this.onstatechange();
      }
    },
  });
  Object.defineProperty(globalThis, 'navigator', { value: { userActivation }, configurable: true });

  return {
    contexts,
    sources,
    panners,
    send(type, activates = true) {
      userActivation.hasBeenActive ||= activates;
      listeners[type]();
    },
    setHidden(hidden) {
      document.hidden = hidden;
      listeners.visibilitychange();
    },
  };
}
