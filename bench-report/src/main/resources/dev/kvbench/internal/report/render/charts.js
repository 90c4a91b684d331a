// The charts with axes: throughput, percentiles, figures over time, and sweeps.

function axis(type, format, more) {
  return {
    type,
    axisLabel: { color: colour("muted"), fontSize: 11, formatter: format, hideOverlap: true },
    axisLine: { lineStyle: { color: colour("rule") } },
    axisTick: { show: false },
    splitLine: { show: type !== "category", lineStyle: { color: colour("rule") } },
    splitNumber: 4,
    ...more,
  };
}

// Sizes are binary, so round steps are powers of two.
function valueAxis(unit, values) {
  if (!unit.startsWith("bytes")) {
    return axis("value", UNITS[unit], { min: 0 });
  }
  const highest = values.reduce((most, value) => Math.max(most, value), 2 ** 20);
  const interval = 2 ** Math.ceil(Math.log2(highest / 5));
  return axis("value", UNITS[unit], { min: 0, interval, max: Math.ceil(highest / interval) * interval });
}

function latencyAxis(values) {
  const decades = values.filter((value) => value > 0).map(Math.log10);
  const lowest = Math.floor(Math.min(...decades, 9));
  const name = { name: "log scale", nameGap: 8, nameTextStyle: { color: colour("muted"), fontSize: 10, align: "left" } };
  return axis("log", UNITS.nanos, { min: 10 ** lowest, max: 10 ** Math.ceil(Math.max(...decades, lowest + 1)), ...name });
}

const grid = (footer = 0) => ({ left: 4, right: 20, top: 20, bottom: 4 + footer, containLabel: true });

// Without a zlevel, ECharts complains whenever the pointer makes it draw a point.
const LINE = { type: "line", zlevel: 0, emphasis: { disabled: true } };

function line(contender, points, more) {
  const { colour: color, symbol, dash } = look(contender);
  return {
    ...LINE, name: contender, data: points, color, symbol, symbolSize: 7, showSymbol: false,
    lineStyle: { width: 2, type: dash }, ...more,
  };
}

// ECharts would name only the series that have a point at the nearest place.
function everyContender(data, heading, reading) {
  return tooltip("axis", ([hovered]) => {
    const [x] = hovered.value;
    return [heading(x), ...data.series.map((each) => `${each.contender}: ${reading(each, x)}`)];
  });
}

// An unseen line that gives the tooltip its places, whatever points the contenders have.
function probe(places, height = 0) {
  return { ...LINE, data: places.map((x) => [x, height]), symbol: "none", lineStyle: { width: 0 } };
}

const barsHeight = ({ rows }) => Math.max(180, 30 + 22 * rows.length);

// The means stand in a column of their own, where none can be taken for the value of a dot.
function barsOption({ rows }, width) {
  const column = (text, more) => axis("category", (_, index) => text(rows[index]), { data: rows.map((_, index) => index), inverse: true, ...more });
  const [names, means] = [column((row) => row.label), column((row) => row.text, { position: "right", axisLine: { show: false } })];
  Object.assign(names.axisLabel, { interval: 0, width: width / 3, overflow: "break" });
  Object.assign(means.axisLabel, { interval: 0, color: colour("text"), fontWeight: 600, margin: 12 });
  function renderItem({ dataIndex }, api) {
    const { contender, mean, repeats } = rows[dataIndex];
    const x = (value) => api.coord([value, dataIndex])[0];
    const [left, y] = api.coord([0, dataIndex]);
    const height = Math.min(26, api.size([0, 1])[1] * 0.75);
    const bar = { type: "rect", shape: { x: left, y: y - height / 2, width: x(mean) - left, height }, style: { fill: look(contender).colour } };
    const dots = repeats.map((value, index) => ({
      type: "circle",
      shape: { cx: x(value), cy: y + ((index + 0.5) / repeats.length - 0.5) * height * 0.7, r: 2.2 },
      style: { fill: colour("text"), stroke: colour("card"), lineWidth: 0.8 },
    }));
    return { type: "group", children: [bar, ...dots] };
  }
  return {
    grid: { ...grid(), right: 4, top: 6 },
    xAxis: axis("value", UNITS.rate, { min: 0, splitNumber: width < 400 ? 2 : 4 }),
    yAxis: [names, means],
    tooltip: tooltip("item", ({ dataIndex }) => {
      const { label, mean, repeats } = rows[dataIndex];
      return [`${label}: ${UNITS.perSecond(mean)}`, `repeats from ${UNITS.rate(Math.min(...repeats))} to ${UNITS.rate(Math.max(...repeats))}`];
    }),
    series: [{ type: "custom", encode: { x: 0, y: 1 }, data: rows.map((row, index) => [Math.max(0, ...row.repeats), index]), renderItem }],
  };
}

const heights = (data) => data.series.flatMap((each) => each.points.map(([, value]) => value));

function percentilesOption(data, width) {
  const last = Math.max(...data.series.flatMap((each) => each.points.map(([nines]) => nines)), 1);
  // The labels grow with each nine, so a narrow chart has room for every other one.
  const interval = width / last < 80 ? 2 : 1;
  const xAxis = axis("value", UNITS.nines, { min: 0, max: last, interval });
  xAxis.axisLabel.showMaxLabel = last % interval === 0;
  const reading = ({ points }, nines) => {
    const point = points.find(([at]) => at === nines);
    return point ? UNITS.nanos(point[1]) : "too few samples";
  };
  return {
    grid: grid(),
    xAxis,
    yAxis: latencyAxis(heights(data)),
    tooltip: everyContender(data, UNITS.nines, reading),
    series: data.series.map(({ contender, points }) =>
      line(contender, points.filter(([, nanos]) => nanos > 0), { showSymbol: points.length < 5 })),
  };
}

// A rate holds for the whole step that ends at its point; a size is of that moment.
function valueAt(points, seconds, stepped) {
  const next = points.findIndex(([at]) => at >= seconds);
  if (stepped || next < 1) {
    return points[next]?.[1];
  }
  const [[from, before], [to, after]] = points.slice(next - 1);
  return before + ((after - before) * (seconds - from)) / (to - from);
}

function timeOption(data, width) {
  const stepped = data.unit !== "bytes";
  const series = data.series.map(({ contender, points, end }) => {
    const { symbol, dash } = look(contender);
    const coord = [end, valueAt(points, end, stepped) ?? points.at(-1)[1]];
    return line(contender, points, {
      step: stepped && "start",
      markPoint: { silent: true, symbol, symbolSize: 8, data: [{ coord }] },
      lineStyle: { width: points.length > 80 ? 1.3 : 2, type: dash },
      tooltip: { show: false },
    });
  });
  const last = Math.max(...data.series.map(({ points }) => points.at(-1)[0]));
  const pixels = Array.from({ length: width }, (_, index) => (last * (index + 0.5)) / width);
  const xAxis = axis("value", UNITS.seconds, { min: 0, max: last, splitLine: { show: false } });
  xAxis.axisLabel.showMaxLabel = false;
  return {
    grid: grid(),
    xAxis,
    yAxis: valueAxis(data.unit, heights(data)),
    tooltip: everyContender(data, UNITS.seconds, ({ points }, seconds) => {
      const value = valueAt(points, seconds, stepped);
      return value === undefined ? "finished" : UNITS[data.unit](value);
    }),
    series: [...series, probe(pixels)],
  };
}

function sweepOption(data) {
  const whiskers = ({ contender, values }) => ({
    name: contender,
    type: "custom",
    silent: true,
    encode: { x: 0, y: [1, 2] },
    data: values.flatMap(([, low, high], index) => (low === undefined ? [] : [[index, low, high]])),
    renderItem(_, api) {
      const [[x, low], [, high]] = [1, 2].map((end) => api.coord([api.value(0), api.value(end)]));
      const lines = [[x, low, x, high], [x - 4, low, x + 4, low], [x - 4, high, x + 4, high]];
      return { type: "group", children: lines.map((ends) => shapeLine(...ends, look(contender).colour, 1)) };
    },
  });
  const values = data.series.flatMap((each) => each.values.flat());
  const places = data.categories.map((_, index) => index);
  // A cross on the axis stands for each point that is missing.
  const crosses = {
    type: "custom",
    silent: true,
    encode: { x: 0 },
    data: places.map((index) => [index]),
    renderItem({ dataIndex, coordSys }, api) {
      const missing = data.series.filter(({ reasons }) => reasons[dataIndex]);
      const [x] = api.coord([dataIndex, 1]);
      const children = missing.map(({ contender }, index) =>
        shapeText("×", x + 9 * (index - (missing.length - 1) / 2), coordSys.y + coordSys.height - 8, { fill: look(contender).colour, fontSize: 15, align: "center" }));
      return { type: "group", children };
    },
  };
  const name = { name: data.parameter, nameLocation: "middle", nameGap: 24, nameTextStyle: { color: colour("muted") } };
  const reading = ({ values: own, reasons }, index) => reasons[index] || UNITS[data.unit](own[index][0]);
  return {
    grid: grid(16),
    xAxis: axis("category", (value) => value, { data: data.categories, ...name }),
    yAxis: data.unit === "nanos" ? latencyAxis(values) : valueAxis(data.unit, values),
    tooltip: everyContender(data, (index) => `${data.parameter} ${data.categories[index]}`, reading),
    series: [
      probe(places, values[0] ?? 1),
      ...data.series.map(({ contender, values: own }) => line(contender, own.map(([mean], index) => [index, mean ?? null]), { showSymbol: true })),
      ...data.series.map(whiskers),
      crosses,
    ],
  };
}

const OPTIONS = { ratios: ratiosOption, bars: barsOption, percentiles: percentilesOption, time: timeOption, sweep: sweepOption };
const HEIGHTS = { ratios: ratiosHeight, bars: barsHeight };

function chartOption(data, width) {
  return { animation: false, textStyle: { fontFamily: FONT }, ...OPTIONS[data.kind](data, width) };
}
