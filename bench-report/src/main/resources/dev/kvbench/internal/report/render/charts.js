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
  return axis("log", UNITS.nanos, { min: 10 ** lowest, max: 10 ** Math.ceil(Math.max(...decades, lowest + 1)) });
}

function frame(data, width, option, footer = 0) {
  const key = legend(data.series.map((each) => each.contender), width);
  return {
    legend: key.option,
    grid: { left: 4, right: 20, top: 16, bottom: key.height + footer, containLabel: true },
    ...option,
  };
}

function line(contender, points, more) {
  const { colour: color, symbol, dash } = look(contender);
  return {
    name: contender, type: "line", data: points, color, symbol, symbolSize: 7, showSymbol: false,
    lineStyle: { width: 2, type: dash }, emphasis: { disabled: true }, ...more,
  };
}

function alongAxis(xFormat, yFormat) {
  return tooltip("axis", (hovered) => {
    const lines = hovered.filter((each) => each.seriesType === "line" && each.value[1] != null);
    return [xFormat(hovered[0].axisValue), ...lines.map((each) => `${each.seriesName}: ${yFormat(each.value[1])}`)];
  });
}

function barsOption(data, width) {
  const count = data.series.length;
  const bars = data.series.map(({ contender, means, repeats }, place) => ({
    name: contender,
    type: "custom",
    color: look(contender).colour,
    encode: { x: 0, y: [1, 2] },
    data: means.map((mean, group) => [group, mean, Math.max(0, ...repeats[group])]).filter(([, mean]) => mean != null),
    renderItem(_, api) {
      const group = api.value(0);
      const slot = Math.min(64, (api.size([1, 0])[0] * 0.86) / count);
      const [centre, top] = api.coord([group, api.value(1)]);
      const x = centre + (place - (count - 1) / 2) * slot;
      const y = (value) => api.coord([group, value])[1];
      const shape = { x: x - slot * 0.44, y: top, width: slot * 0.88, height: y(0) - top, r: [2, 2, 0, 0] };
      const dots = repeats[group].map((value, index, all) => ({
        type: "circle",
        shape: { cx: x + ((index + 0.5) / all.length - 0.5) * slot * 0.6, cy: y(value), r: 2.2 },
        style: { fill: colour("text"), stroke: colour("card"), lineWidth: 0.8 },
      }));
      const label = shapeText(slot < 26 ? "" : UNITS.rate(api.value(1)), x, y(api.value(2)) - 10, { fontSize: slot < 40 ? 9 : 11, align: "center" });
      return { type: "group", children: [{ type: "rect", shape, style: { fill: look(contender).colour } }, ...dots, label] };
    },
  }));
  const xAxis = axis("category", (name) => name, { data: data.categories });
  xAxis.axisLabel.interval = 0;
  return frame(data, width, {
    xAxis,
    yAxis: axis("value", UNITS.rate, { min: 0, boundaryGap: [0, 0.06] }),
    tooltip: tooltip("item", ({ seriesName, value }) => [data.categories[value[0]], `${seriesName}: ${UNITS.rate(value[1])} a second`]),
    series: bars,
  });
}

const heights = (data) => data.series.flatMap((each) => each.points.map(([, value]) => value));

function percentilesOption(data, width) {
  const last = Math.max(...data.series.flatMap((each) => each.points.map(([nines]) => nines)), 1);
  // The labels grow with each nine, so a narrow chart has room for every other one.
  const interval = width / last < 80 ? 2 : 1;
  const xAxis = axis("value", UNITS.nines, { min: 0, max: last, interval });
  xAxis.axisLabel.showMaxLabel = last % interval === 0;
  return frame(data, width, {
    xAxis,
    yAxis: latencyAxis(heights(data)),
    tooltip: alongAxis(UNITS.nines, UNITS.nanos),
    series: data.series.map(({ contender, points }) =>
      line(contender, points.filter(([, nanos]) => nanos > 0), { showSymbol: points.length < 5 })),
  });
}

function timeOption(data, width) {
  // A rate holds for the whole step that ends at its point; a size is of that moment.
  const step = data.unit === "bytes" ? false : "start";
  const series = data.series.map(({ contender, points, end }) => {
    const [, value] = points.find(([seconds]) => seconds >= end) ?? points.at(-1);
    const markPoint = { silent: true, symbol: look(contender).symbol, symbolSize: 8, data: [{ coord: [end, value] }] };
    return line(contender, points, { step, markPoint, lineStyle: { width: points.length > 80 ? 1.3 : 2, type: look(contender).dash } });
  });
  const xAxis = axis("value", UNITS.seconds, { min: 0, max: "dataMax", splitLine: { show: false } });
  xAxis.axisLabel.showMaxLabel = false;
  return frame(data, width, {
    xAxis,
    yAxis: valueAxis(data.unit, heights(data)),
    tooltip: alongAxis(UNITS.seconds, UNITS[data.unit]),
    series,
  });
}

function sweepOption(data, width) {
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
  const all = data.series.flatMap((each) => each.values.flat());
  const name = { name: data.parameter, nameLocation: "middle", nameGap: 24, nameTextStyle: { color: colour("muted") } };
  return frame(data, width, {
    xAxis: axis("category", (value) => value, { data: data.categories, ...name }),
    yAxis: data.unit === "nanos" ? latencyAxis(all) : valueAxis(data.unit, all),
    tooltip: alongAxis((value) => `${data.parameter} ${value}`, UNITS[data.unit]),
    series: [
      ...data.series.map(({ contender, values }) => line(contender, values.map(([mean], index) => [index, mean ?? null]), { showSymbol: true })),
      ...data.series.map(whiskers),
    ],
  }, 14);
}

const OPTIONS = { ratios: ratiosOption, bars: barsOption, percentiles: percentilesOption, time: timeOption, sweep: sweepOption };

function chartOption(data, width) {
  return { animation: false, textStyle: { fontFamily: FONT }, ...OPTIONS[data.kind](data, width) };
}
