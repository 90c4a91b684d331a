// Latency against rate: each trial of the searches, the limit, and each contender's highest rate.

HEIGHTS.load = () => 300;

OPTIONS.load = ({ limit, series }) => {
  const rule = (place, color, type, label = { show: false }) =>
    ({ silent: true, symbol: "none", data: [place], lineStyle: { color, type, width: 1.5 }, label });
  const trials = ({ contender, points, highest }) => {
    const { colour: color, symbol, dash } = look(contender);
    const hollow = { color: colour("card"), borderColor: color, borderWidth: 1.3 };
    return {
      type: "scatter", name: contender, color, symbol, symbolSize: 8,
      data: points.map((value) => ({ value, itemStyle: value[2] ? {} : hollow })),
      markLine: highest > 0 ? rule({ xAxis: highest }, color, dash) : undefined,
    };
  };
  const label = { formatter: `limit ${UNITS.nanos(limit)}`, position: "insideStartTop", color: colour("muted"), fontSize: 11 };
  const name = { name: "operations a second", nameLocation: "middle", nameGap: 24, nameTextStyle: { color: colour("muted") } };
  return {
    grid: grid(16),
    xAxis: axis("value", UNITS.rate, { min: 0, ...name }),
    yAxis: latencyAxis([limit / 2, limit * 2, ...heights({ series })]),
    tooltip: tooltip("item", ({ seriesName, value: [rate, nanos, met] }) =>
      [`${seriesName} at ${UNITS.perSecond(rate)}`, `${UNITS.nanos(nanos)}: ${met ? "met" : "missed"}`]),
    series: [...series.map(trials), { type: "scatter", data: [], markLine: rule({ yAxis: limit }, colour("muted"), "dashed", label) }],
  };
};
