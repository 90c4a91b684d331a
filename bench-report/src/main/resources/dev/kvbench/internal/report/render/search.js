// The trials of a tuning's search, in order.

OPTIONS.search = ({ unit, contender, dots }) => {
  const kinds = {
    other: ["circle", 7, colour("muted")],
    dropped: ["triangle", 9, colour("muted")],
    defaults: ["rect", 8, colour("text")],
    best: ["diamond", 13, look(contender).colour],
  };
  return {
    grid: grid(),
    xAxis: axis("value", String, { min: 0, minInterval: 1, splitLine: { show: false } }),
    yAxis: unit === "factor" ? axis("value", String, { min: 0 }) : valueAxis(unit, dots.map(({ value }) => value)),
    tooltip: tooltip("item", ({ data }) => data.lines),
    series: Object.entries(kinds).map(([kind, [symbol, symbolSize, color]]) => ({
      type: "scatter", symbol, symbolSize, color, emphasis: { disabled: true },
      data: dots.filter((dot) => dot.kind === kind).map(({ trial, value, lines }) => ({ value: [trial, value], lines })),
    })),
  };
};
