// The charts that describe a trace. They are grey, since colours stand for contenders.

OPTIONS.trace = ({ unit, categories, layers }) => {
  const format = unit === "percent" ? (share) => `${Number((share * 100).toPrecision(3))}%` : UNITS[unit];
  const stacked = layers.length > 1;
  const xAxis = axis("category", (name) => name, { data: categories });
  if (categories.length <= 8) {
    Object.assign(xAxis.axisLabel, { interval: 0, hideOverlap: false, rotate: categories.join("").length > 32 ? 30 : 0 });
  }
  return {
    grid: { left: 4, right: 20, top: 20, bottom: stacked ? 26 : 4, containLabel: true },
    graphic: stacked ? layers.map(({ name }, index) => ({
      type: "text", left: 8 + 70 * index, bottom: 4,
      style: { text: `■ ${name}`, fill: colour(index === 0 ? "muted" : "text"), font: `11px ${FONT}` },
    })) : [],
    xAxis,
    yAxis: axis("value", format, { min: 0 }),
    tooltip: tooltip("axis", (hovered) => [hovered[0].name, ...hovered.map((each) => `${each.seriesName}: ${format(each.value)}`)]),
    series: layers.map(({ name, values }, index) => ({
      name, type: "bar", stack: "all", data: values, barMaxWidth: 56, barCategoryGap: "18%",
      color: colour(index === 0 ? "muted" : "text"), emphasis: { disabled: true },
    })),
  };
};
