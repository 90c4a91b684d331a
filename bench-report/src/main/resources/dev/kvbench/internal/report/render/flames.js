// A flame graph reads its width and the theme only as it loads, so it loads when seen and after either has changed.

const loadedFlames = new Map();
const seenFlames = new Set();

function loadFlames() {
  for (const frame of seenFlames) {
    const look = `${frame.clientWidth} ${document.documentElement.className}`;
    if (loadedFlames.get(frame) !== look) {
      loadedFlames.set(frame, look);
      frame.srcdoc = frame.dataset.page;
    }
  }
}

const flameWatcher = new IntersectionObserver((entries) => {
  entries.forEach(({ target, isIntersecting }) => seenFlames[isIntersecting ? "add" : "delete"](target));
  loadFlames();
}, { rootMargin: "600px" });
document.querySelectorAll(".flame").forEach((frame) => flameWatcher.observe(frame));
addEventListener("resize", loadFlames);
new MutationObserver(loadFlames).observe(document.documentElement, { attributeFilter: ["class"] });
