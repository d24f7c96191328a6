/**
 * Runs in the page, in any browser. It stops the time that a throw follows, until `window.goTo(ms)` moves it on.
 * Frames are still drawn, and timers that wait for no time still run.
 */
export function holdTime() {
  const [later, cancel] = [window.setTimeout, window.clearTimeout];
  const start = performance.now();
  const held = new Map();
  let now = 0;
  let last = 1e6;
  performance.now = () => start + now;
  window.setTimeout = (call, wait = 0) => {
    if (wait === 0) return later(call);
    held.set(++last, { call, due: now + wait });
    return last;
  };
  window.clearTimeout = (id) => held.delete(id) || cancel(id);
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => later(drawn)));
  const next = (time) => [...held].filter(([, { due }]) => due <= time).sort((a, b) => a[1].due - b[1].due)[0];

  window.goTo = async (time) => {
    // A throw is planned in the task after its first frame.
    for (const _ of ["lay out", "plan"]) await frame();
    for (let timer = next(time); timer; timer = next(time)) {
      const [id, { call, due }] = timer;
      held.delete(id);
      now = due;
      call();
      await new Promise((done) => later(done));
    }
    now = time;
    await frame();
  };
  window.releaseTime = () => {
    Object.assign(window, { setTimeout: later, clearTimeout: cancel });
    delete performance.now;
    for (const { call } of held.values()) later(call);
  };
}

/** Runs in the page. How many of a canvas's pixels are painted, and a number that changes when they move. */
export function inkOf(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  let [pixels, sum] = [0, 0];
  for (let index = 3; index < data.length; index += 4) {
    if (data[index] === 255) [pixels, sum] = [pixels + 1, sum + index];
  }
  // A busy machine has the canvas lower its resolution, so they are counted as CSS pixels.
  return { pixels: pixels * (canvas.offsetWidth / canvas.width || 1) ** 2, sum };
}
