// Draws each chart when it comes near the window, so that a report of any size opens at once.

const TALLEST_UNSCROLLED = 2400;
const TALLEST_CANVAS = 16000;
const drawnWidths = new Map();
const near = new Set();
const dataOf = (element) => JSON.parse(element.dataset.chart);

function draw(element) {
  const width = element.clientWidth;
  if (width === 0 || drawnWidths.get(element) === width) {
    return;
  }
  drawnWidths.set(element, width);
  const data = dataOf(element);
  echarts.dispose(element);
  if (data.kind === "ratios") {
    const height = ratiosHeight(data, width);
    element.style.height = `${height}px`;
    element.parentElement.classList.toggle("tall", height > TALLEST_UNSCROLLED);
  }
  const chart = echarts.init(element, null, { renderer: "svg" });
  chart.setOption(chartOption(data, element.clientWidth));
  if (data.kind === "ratios") {
    chart.on("click", ({ dataIndex }) => (location.hash = `s${data.rows[dataIndex].scenario}`));
  }
}

// The image stands alone, so it carries the scenario, the title and the note.
function save(figure) {
  const element = figure.querySelector(".chart");
  const data = dataOf(element);
  const [width, height] = data.kind === "ratios" ? [1000, ratiosHeight(data, 1000)] : [720, 380];
  const [margin, header] = [20, 66];
  const scale = Math.min(2, TALLEST_CANVAS / (height + header + margin));
  const chart = echarts.init(document.createElement("div"), null, { width, height });
  chart.setOption(chartOption(data, width));
  const canvas = document.createElement("canvas");
  canvas.width = (width + 2 * margin) * scale;
  canvas.height = (height + header + margin) * scale;
  const pen = canvas.getContext("2d");
  pen.fillStyle = colour("card");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  const scenario = figure.closest(".scenario")?.querySelector("h3").textContent;
  const title = (scenario ? `${scenario}: ` : "") + figure.querySelector("b").textContent;
  for (const [text, font, fill, y] of [[title, "600 16px", "text", 32], [figure.querySelector("span").textContent, "12px", "muted", 52]]) {
    Object.assign(pen, { font: `${font} ${FONT}`, fillStyle: colour(fill) });
    pen.fillText(text, margin, y, width);
  }
  pen.drawImage(chart.renderToCanvas({ pixelRatio: scale }), margin, header, width, height);
  chart.dispose();
  const link = document.createElement("a");
  link.download = `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.png`;
  link.href = canvas.toDataURL("image/png");
  link.click();
}

function select(button) {
  const buttons = [...button.parentElement.querySelectorAll("button")];
  const panels = button.closest(".tabs").querySelectorAll(".panel");
  buttons.forEach((each, index) => {
    each.setAttribute("aria-pressed", each === button);
    panels[index].hidden = each !== button;
  });
}

function setDark(dark) {
  document.documentElement.classList.toggle("dark", dark);
  drawnWidths.clear();
  near.forEach(draw);
}

function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) {
    target.open = true;
  }
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
setDark(darkSystem.matches);
darkSystem.addEventListener("change", () => setDark(darkSystem.matches));

const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    near[isIntersecting ? "add" : "delete"](target);
  }
  near.forEach(draw);
}, { rootMargin: "600px" });
document.querySelectorAll(".chart").forEach((element) => watcher.observe(element));

// This one sets its own height, which must be known before a link scrolls past it.
document.querySelectorAll("#ratios .chart").forEach(draw);
openTarget();

addEventListener("hashchange", openTarget);
addEventListener("resize", () => near.forEach(draw));
addEventListener("beforeprint", () => document.querySelectorAll("#sweeps .chart, [open] .chart").forEach(draw));
document.addEventListener("click", ({ target }) => {
  if (target.matches(".save")) {
    save(target.closest("figure"));
  } else if (target.matches(".switch button")) {
    select(target);
  } else if (target.matches("#theme")) {
    setDark(!document.documentElement.classList.contains("dark"));
  }
});
