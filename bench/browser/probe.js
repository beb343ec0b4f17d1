// Takes times inside the page, in milliseconds since its navigation began.
(() => {
  const probe = (window.probe = { taps: [], longTasks: [], thoughts: [] });

  // Resolves once the main thread has finished the next frame.
  const nextFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  const mark = (name) => probe.marking && performance.mark(name);
  const marked = (phase, call) => (...values) => {
    mark(phase);
    call(...values);
    mark("end");
  };

  // Python gets its messages through `connect`, and answers with `paint`.
  let page;
  Object.defineProperty(window, "lapboard", {
    get: () => page,
    set(given) {
      const timed = (receive) => (kind, ...rest) => {
        receive(kind, ...rest);
        if (kind === "act") timeAnswer();
      };
      page = {
        ...given,
        connect: (receive, ...others) => given.connect(timed(marked("Python", receive)), ...others),
        paint: marked("script", given.paint),
      };
    },
  });

  probe.ready = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(nextFrame());
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-app"] });
  });

  // From the finger's lifting until the frame with Python's answer. A lift that asks nothing is no tap.
  let lift;
  function timeTap({ timeStamp }) {
    lift = { timeStamp };
    mark("tap");
  }
  async function timeAnswer() {
    const tap = lift;
    lift = undefined;
    if (!tap) return;
    const painted = await nextFrame();
    mark("answered");
    probe.taps.push({ ...tap, mainThread: painted - tap.timeStamp });
  }
  addEventListener("pointerup", timeTap, true);

  // Event Timing reports nothing that takes less than this.
  const SHORTEST_EVENT_MS = 16;
  const events = [];
  new PerformanceObserver((list) => events.push(...list.getEntries())).observe({
    type: "event",
    durationThreshold: SHORTEST_EVENT_MS,
  });

  // The longest event of the tap's interaction, each from its arrival to the frame on the screen.
  probe.toScreen = ({ timeStamp }) => {
    const lift = events.find((event) => event.name === "pointerup" && Math.abs(event.startTime - timeStamp) < 1);
    const together = events.filter((event) => event === lift || (lift?.interactionId && event.interactionId === lift.interactionId));
    return Math.max(SHORTEST_EVENT_MS, ...together.map((event) => event.duration));
  };

  // A point of the element that no other control covers.
  probe.spotOn = (id) => {
    const control = document.getElementById(id);
    const box = control?.getBoundingClientRect();
    if (!box) return undefined;
    const spots = [0.5, 0.25, 0.12].map((across) => [box.x + box.width * across, box.y + box.height / 2]);
    return spots.find((spot) => control.contains(document.elementFromPoint(...spot))) ?? spots[0];
  };

  probe.timeClick = async (selector) => {
    const start = performance.now();
    document.querySelector(selector).click();
    return (await nextFrame()) - start;
  };

  // From a click until the frame that first shows `answer`.
  probe.timeUntil = async (selector, answer) => {
    const start = performance.now();
    document.querySelector(selector).click();
    await new Promise((resolve) => {
      const look = () => (document.querySelector(answer) ? resolve() : requestAnimationFrame(look));
      look();
    });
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
