// What all charts share: colours, marks, units and tooltips.

const contenders = [...document.querySelectorAll("#contenders span")].map((each) => each.textContent);

// Shape and dash repeat what colour says, for readers who cannot tell the colours apart.
const SYMBOLS = ["circle", "rect", "triangle", "diamond", "emptyCircle", "emptyRect"];
const DASHES = ["solid", [6, 3], [2, 3], [9, 3, 2, 3], [12, 4]];
const FONT = getComputedStyle(document.body).fontFamily;

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function look(contender) {
  const index = contenders.indexOf(contender);
  return {
    colour: colour(`c${index % 6}`),
    symbol: SYMBOLS[(index + Math.floor(index / 6)) % SYMBOLS.length],
    dash: DASHES[index % DASHES.length],
  };
}

function scaled(value, step, units) {
  let unit = 0;
  let rest = value;
  for (; rest >= 999.5 && unit < units.length - 1; unit++) {
    rest /= step;
  }
  return value === 0 ? "0" : Number(rest.toPrecision(3)) + units[unit];
}

const UNITS = {
  rate: (value) => scaled(value, 1000, ["", "k", "M", "G"]),
  nanos: (value) => scaled(value, 1000, [" ns", " µs", " ms", " s"]),
  bytes: (value) => scaled(value, 1024, [" B", " KiB", " MiB", " GiB", " TiB"]),
  bytesPerSecond: (value) => scaled(value, 1024, [" B/s", " KiB/s", " MiB/s", " GiB/s"]),
  percent: (value) => `${Math.round(value * 100)}%`,
  seconds: (value) => `${Number(value.toPrecision(3))} s`,
  nines: (value) => `${Number((100 - 100 / 10 ** value).toFixed(Math.ceil(value)))}%`,
};

// ECharts takes a string for HTML, so labels go into elements as text.
function tooltip(trigger, lines) {
  return {
    trigger,
    confine: true,
    backgroundColor: colour("card"),
    borderColor: colour("rule"),
    textStyle: { color: colour("text"), fontSize: 12, fontFamily: FONT },
    formatter(hovered) {
      const box = document.createElement("div");
      for (const line of lines(hovered)) {
        box.appendChild(document.createElement("div")).textContent = line;
      }
      return box;
    },
  };
}

function textWidth(text, size) {
  return echarts.format.getTextRect(text, `${size}px ${FONT}`).width;
}

// Returns a legend at the foot of the chart, and the height that it needs.
function legend(names, width) {
  const needed = names.reduce((sum, name) => sum + textWidth(name, 11) + 46, 0);
  return {
    height: 4 + 20 * Math.ceil(needed / width),
    option: {
      data: names,
      bottom: 0,
      left: 0,
      padding: 2,
      itemWidth: 24,
      itemHeight: 9,
      textStyle: { color: colour("text"), fontSize: 11 },
    },
  };
}
