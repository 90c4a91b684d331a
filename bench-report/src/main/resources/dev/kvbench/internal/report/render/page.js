// Draws each chart when it comes near the window, so that a report of any size opens at once.

const TALLEST_UNSCROLLED = 2400;
const root = document.documentElement;
const drawnWidths = new Map();
const near = new Set();
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// The legend's buttons hold who is hidden, so every drawing and every image agrees with them.
function shownData(figure) {
  const data = JSON.parse(figure.querySelector(".chart").dataset.chart);
  const hidden = all('.legend [aria-pressed="false"]', figure).map((button) => button.value);
  const shown = (items) => items?.filter(({ contender }) => !hidden.includes(contender));
  return { ...data, series: shown(data.series), rows: shown(data.rows) };
}

function draw(element) {
  const width = element.clientWidth;
  if (width === 0 || drawnWidths.get(element) === width) {
    return;
  }
  drawnWidths.set(element, width);
  const figure = element.closest("figure");
  const data = shownData(figure);
  all(".legend button", figure).forEach((button) => (button.querySelector("svg").innerHTML = swatch(button.value)));
  echarts.dispose(element);
  const height = HEIGHTS[data.kind]?.(data, width);
  if (height) {
    element.style.minHeight = `${height}px`;
    element.parentElement.classList.toggle("tall", height > TALLEST_UNSCROLLED);
  }
  const chart = echarts.init(element, null, { renderer: "svg" });
  chart.setOption(chartOption(data, element.clientWidth));
  if (data.kind === "ratios") {
    chart.on("click", ({ dataIndex, event }) => {
      const { marks, scenario } = data.rows[dataIndex];
      const mark = marks.find((number) => event.target.style.text === `(${number})`);
      goTo(mark ? `n${mark}` : `s${scenario}`);
    });
  }
}

// A table that is wider than its place would hide figures, so its rows wrap instead.
function fitTables() {
  const frames = all(".scroll").filter((frame) => frame.checkVisibility());
  frames.forEach((frame) => frame.classList.remove("wrapped"));
  frames.filter((frame) => frame.scrollWidth > frame.clientWidth).forEach((frame) => frame.classList.add("wrapped"));
}

// The charts of ratios set their own height, which must be known before a link scrolls past them.
function layOut() {
  fitTables();
  [...all("#ratios .chart"), ...near].forEach(draw);
}

function restyle(name, on) {
  root.classList.toggle(name, on);
  drawnWidths.clear();
  layOut();
}

function select(button) {
  const panels = all(".panel", button.closest(".tabs"));
  all("button", button.parentElement).forEach((each, index) => {
    each.setAttribute("aria-pressed", each === button);
    panels[index].hidden = each !== button;
  });
}

// Hiding the last one would leave nothing to draw, so that shows all again.
function toggle(button) {
  button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") === "false");
  if (!button.parentElement.querySelector('[aria-pressed="true"]')) {
    all("button", button.parentElement).forEach((each) => each.setAttribute("aria-pressed", true));
  }
  const chart = button.closest("figure").querySelector(".chart");
  drawnWidths.delete(chart);
  draw(chart);
}

function reveal(id) {
  const target = document.getElementById(id);
  if (target instanceof HTMLDetailsElement) {
    target.open = true;
  }
  target?.scrollIntoView();
}

// Setting the address alone does nothing when it is the same as before.
function goTo(id) {
  location.hash = id;
  reveal(id);
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
restyle("dark", darkSystem.matches);
// Printing makes the system light for a moment, which must not undo the reader's choice.
let systemWasDark = darkSystem.matches;
darkSystem.addEventListener("change", () => {
  if (!root.classList.contains("paper") && systemWasDark !== darkSystem.matches) {
    systemWasDark = darkSystem.matches;
    restyle("dark", systemWasDark);
  }
});

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    near[isIntersecting ? "add" : "delete"](target);
  }
  near.forEach(draw);
}, { rootMargin: "600px" });
all(".chart").forEach((element) => watcher.observe(element));
reveal(location.hash.slice(1));

addEventListener("hashchange", () => reveal(location.hash.slice(1)));
addEventListener("resize", layOut);
addEventListener("beforeprint", () => {
  restyle("paper", true);
  all(".chart").filter((chart) => chart.checkVisibility()).forEach(draw);
});
addEventListener("afterprint", () => restyle("paper", false));
// Sections that start open each announce it, after the tables have been fitted.
addEventListener("load", () => document.addEventListener("toggle", fitTables, true));

const ACTIONS = {
  ".save": (button) => save(button.closest("figure")),
  ".switch button": select,
  ".legend button": toggle,
  "#theme": () => restyle("dark", !root.classList.contains("dark")),
  'a[href^="#"]': (link) => reveal(link.hash.slice(1)),
};
document.addEventListener("click", ({ target }) => {
  for (const [selector, action] of Object.entries(ACTIONS)) {
    const control = target.closest(selector);
    if (control) {
      action(control);
    }
  }
});
