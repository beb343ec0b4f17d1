// Takes times inside the page, in milliseconds since its navigation began.
(() => {
  const probe = (window.probe = { taps: [], longTasks: [], thoughts: [] });
  let paints = 0;

  // Resolves once the main thread has finished the next frame.
  const nextFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  function countPaints() {
    const { paint } = window.lapboard;
    window.lapboard.paint = (frame) => {
      paints += 1;
      paint(frame);
    };
  }

  probe.ready = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      if (window.lapboard) countPaints();
      resolve(nextFrame());
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-app"] });
  });

  // From the finger's lifting until the frame that answers it. A lift with no answer is no tap.
  async function timeTap({ timeStamp }) {
    const before = paints;
    const painted = await nextFrame();
    if (paints > before) probe.taps.push(painted - timeStamp);
  }
  addEventListener("pointerup", timeTap, true);

  probe.timeClick = async (selector) => {
    const start = performance.now();
    document.querySelector(selector).click();
    return (await nextFrame()) - start;
  };

  probe.recordFrames = () => {
    const times = [];
    let request = requestAnimationFrame(function record(time) {
      times.push(time);
      request = requestAnimationFrame(record);
    });
    probe.stopFrames = () => {
      cancelAnimationFrame(request);
      return times;
    };
  };

  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) probe.longTasks.push([task.startTime, task.duration]);
  }).observe({ type: "longtask" });
})();
