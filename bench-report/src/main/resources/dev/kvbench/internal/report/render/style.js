// What all charts share: colours, marks, units and tooltips.

const contenders = [...document.querySelectorAll("#contenders span")].map((each) => each.textContent);

// Shape and dash repeat what colour says, for readers who cannot tell the colours apart.
const SYMBOLS = [
  "M0-4a4 4 0 1 0 .01 0Z", "M-4-4H4V4H-4Z", "M0-4 4.5 4H-4.5Z", "M0-5 5 0 0 5-5 0Z", "M0 4 4.5-4H-4.5Z",
  "M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3Z",
];
const DASHES = ["solid", [6, 3], [2, 3], [9, 3, 2, 3], [12, 4]];
const FONT = getComputedStyle(document.body).fontFamily;

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

// Past the palette, the golden angle keeps each hue away from those before it.
function look(contender) {
  const index = contenders.indexOf(contender);
  const shape = SYMBOLS[index % SYMBOLS.length];
  return {
    colour: colour(`c${index}`) || `hsl(${Math.round(index * 137.508) % 360}, 60%, ${colour("lightness")})`,
    shape,
    symbol: `path://${shape}`,
    dash: DASHES[index % DASHES.length],
  };
}

function swatch(contender) {
  const { colour: paint, shape, dash } = look(contender);
  return `<path d="M-14 0H14" stroke="${paint}" stroke-width="2" stroke-dasharray="${dash === "solid" ? "none" : dash}"/><path d="${shape}" fill="${paint}"/>`;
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
  perSecond: (value) => scaled(value, 1000, ["/s", "k/s", "M/s", "G/s"]),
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
    extraCssText: "white-space: normal; overflow-wrap: anywhere; width: max-content; max-width: 280px",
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
