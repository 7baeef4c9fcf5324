// Plays the game's mixer, from the first press and while the page is in sight.

/** The samples in one piece, and how often pieces are queued, in milliseconds. */
const PIECE = 1024;
const EVERY = 20;
/** The least and the most sound that is queued ahead, in seconds. It grows whenever it runs out. */
const LEAD = { least: 0.07, most: 0.3 };

/**
 * @param {number} sampleRate
 * @param {(count: number) => Float32Array<ArrayBuffer>} takeSamples
 */
export function openSpeakers(sampleRate, takeSamples) {
  /** @type {AudioContext | undefined} */
  let context;
  let lead = LEAD.least;
  /** The number of the sample that the queue ends at. */
  let queued = 0;

  function queue() {
    // What is played before there is sound must not be heard later.
    if (context?.state !== "running") return void takeSamples(PIECE);
    const now = Math.ceil(context.currentTime * sampleRate);
    const ranOut = queued < now;
    lead = ranOut ? Math.min(lead * 1.5, LEAD.most) : Math.max(lead * 0.999, LEAD.least);
    for (queued = Math.max(queued, now); queued < now + lead * sampleRate; queued += PIECE) {
      const samples = takeSamples(PIECE);
      if (samples.every((sample) => sample === 0)) continue;
      const buffer = new AudioBuffer({ length: PIECE, sampleRate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(queued / sampleRate);
    }
  }

  function begin() {
    if (navigator.userActivation?.hasBeenActive === false) return;
    context ??= new AudioContext({ sampleRate });
    if (context.state !== "running") void context.resume();
  }

  for (const type of ["keydown", "pointerdown", "pointerup", "gamepadconnected"])
    addEventListener(type, begin, true);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? context?.suspend() : context?.resume(),
  );
  const timer = setInterval(() => {
    if (document.body.dataset.failed) clearInterval(timer);
    else if (!document.hidden) queue();
  }, EVERY);
}
