// The chart of all ratios: a row each, on a logarithmic axis, so that 2× and 0.5× are equally far from 1.

// The rounder come first, and each is drawn if there is room left for it.
const RATIO_TICKS = [2, 0.5, 10, 0.1, 100, 0.01, 1000, 0.001, 5, 0.2, 1.5, 0.7, 3, 0.3, 20, 0.05, 1.2, 0.8, 1.1, 0.9];
const RATIO_AXIS_HEIGHT = 44;
const MARK_WIDTH = 22;

// On a phone the label and the figures go above the interval, not beside it.
function ratioLayout(data, width) {
  const several = contenders.length > 2;
  const narrow = width < 700;
  const widest = (text) => Math.max(...data.rows.map((row) => textWidth(text(row), 13)));
  const names = several ? Math.min(widest((row) => row.contender), width / 6) + 14 : 0;
  const marks = Math.max(...data.rows.map((row) => row.marks.length)) * MARK_WIDTH;
  return {
    several,
    narrow,
    names,
    rowHeight: narrow ? 40 : 24,
    left: narrow ? 14 : Math.min(widest((row) => row.label), width / 3) + names + 24,
    marks,
    right: narrow ? 14 : widest((row) => row.interval) + widest((row) => row.verdict) + marks + 70,
  };
}

function ratiosHeight(data, width) {
  return RATIO_AXIS_HEIGHT + data.rows.length * ratioLayout(data, width).rowHeight + 4;
}

// A very wide interval is cut off with an arrow, or it would squeeze all others into a corner.
function ratioRange(rows) {
  const centres = rows.flatMap((row) => [1, row.ratio, ...Object.values(row.published ?? {})]).map(Math.log2);
  const ends = rows.flatMap((row) => [row.low ?? 1, row.high ?? 1]).map(Math.log2);
  const min = Math.min(...centres, -0.1, Math.max(Math.min(...ends), Math.min(...centres) - 1));
  const max = Math.max(...centres, 0.1, Math.min(Math.max(...ends), Math.max(...centres) + 1));
  const margin = (max - min) * 0.04;
  return [min - margin, max + margin];
}

function ratioTicks([min, max], pixels) {
  const ticks = [0];
  for (const tick of RATIO_TICKS.map(Math.log2)) {
    if (tick > min && tick < max && ticks.every((other) => (Math.abs(other - tick) / (max - min)) * pixels > 46)) {
      ticks.push(tick);
    }
  }
  return ticks;
}

function shapeText(text, x, y, style) {
  const defaults = { fill: colour("text"), fontSize: 13, fontFamily: FONT, verticalAlign: "middle" };
  return { type: "text", style: { text, x, y, ...defaults, ...style } };
}

function shapeLine(x1, y1, x2, y2, stroke, lineWidth) {
  return { type: "line", shape: { x1, y1, x2, y2 }, style: { stroke, lineWidth } };
}

function ratioLabels(row, continued, layout, y, width) {
  const strong = { fontWeight: row.decided ? 600 : 400, fill: colour(row.decided ? "text" : "muted") };
  const cut = (room) => ({ width: room, overflow: "truncate" });
  const notes = (left, top) => row.marks.map((number, index) =>
    shapeText(`(${number})`, left + (index + 0.5) * MARK_WIDTH, top, { fill: colour("link"), fontSize: 11, align: "center" }));
  if (layout.narrow) {
    const figures = `${row.text} ${row.verdict}`;
    const label = layout.several ? `${row.contender}, ${row.label}` : row.label;
    const backdrop = { fontSize: 12, backgroundColor: colour("card") };
    const end = width - row.marks.length * MARK_WIDTH;
    return [
      shapeText(label, 0, y - 16, { fontSize: 12, ...cut(end - textWidth(figures, 13) - 8) }),
      shapeText(figures, end, y - 16, { ...strong, ...backdrop, align: "right" }),
      ...notes(end, y - 16),
    ];
  }
  const x = width - layout.right + 66;
  return [
    shapeText(continued ? "" : row.label, 0, y, cut(layout.left - layout.names - 12)),
    shapeText(layout.several ? row.contender : "", layout.left - layout.names - 6, y, {
      fill: look(row.contender).colour,
      ...cut(layout.names),
    }),
    shapeText(row.text, x - 6, y, { ...strong, align: "right" }),
    shapeText(row.interval, x, y, { fill: colour("muted"), fontSize: 12 }),
    shapeText(row.verdict, width - layout.marks - 2, y, { ...strong, fontSize: 12, align: "right" }),
    ...notes(width - layout.marks, y),
  ];
}

function ratioMarks(row, [min, max], x, y) {
  const stroke = look(row.contender).colour;
  const marks = Object.values(row.published ?? {}).map((ratio) =>
    shapeLine(x(Math.log2(ratio)), y - 7, x(Math.log2(ratio)), y + 7, colour("muted"), 2));
  if (row.low) {
    const [low, high] = [Math.log2(row.low), Math.log2(row.high)];
    const [from, to] = [x(Math.max(low, min)), x(Math.min(high, max))];
    marks.push(shapeLine(from, y, to, y, stroke, 2));
    for (const [cutOff, tip, back] of [[low < min, from, 5], [high > max, to, -5]]) {
      const points = [[tip + back, y - 4], [tip, y], [tip + back, y + 4]];
      marks.push(...(cutOff ? [{ type: "polyline", shape: { points }, style: { stroke, lineWidth: 2, fill: "none" } }] : []));
    }
  }
  const fill = row.decided ? stroke : colour("card");
  marks.push({ type: "circle", shape: { cx: x(Math.log2(row.ratio)), cy: y, r: 4.5 }, style: { stroke, fill, lineWidth: 2 } });
  return marks;
}

function ratiosOption(data, width) {
  const layout = ratioLayout(data, width);
  const range = ratioRange(data.rows);
  const pixels = width - layout.left - layout.right;
  const x = (value) => layout.left + ((value - range[0]) / (range[1] - range[0])) * pixels;
  const bottom = ratiosHeight(data, width) - 4;
  const small = { fill: colour("muted"), fontSize: 11 };
  const axis = ratioTicks(range, pixels).flatMap((tick) => [
    shapeLine(x(tick), RATIO_AXIS_HEIGHT - 4, x(tick), bottom, colour(tick === 0 ? "muted" : "rule"), 1),
    shapeText(`${Number((2 ** tick).toPrecision(2))}×`, x(tick), RATIO_AXIS_HEIGHT - 12, { ...small, align: "center" }),
  ]);
  const middle = Math.min(Math.max(x(0), 160), width - 100);
  axis.push(shapeText("log scale", 0, 14, small));
  axis.push(shapeText(`← ${data.below}`, middle - 8, 14, { ...small, align: "right" }));
  axis.push(shapeText(`${data.above} →`, middle + 8, 14, small));

  function renderRow({ dataIndex }) {
    const row = data.rows[dataIndex];
    const top = RATIO_AXIS_HEIGHT + dataIndex * layout.rowHeight;
    const y = top + layout.rowHeight - 12;
    const continued = data.rows[dataIndex - 1]?.label === row.label;
    const target = { type: "rect", shape: { x: 0, y: top, width, height: layout.rowHeight }, style: { fill: "transparent" } };
    const rule = shapeLine(0, top, continued ? 0 : width, top, colour("rule"), 0.5);
    return { type: "group", children: [target, rule, ...ratioLabels(row, continued, layout, y, width), ...ratioMarks(row, range, x, y)] };
  }

  const custom = { type: "custom", coordinateSystem: "none", progressive: 0 };
  return {
    tooltip: tooltip("item", ({ dataIndex }) => {
      const row = data.rows[dataIndex];
      const claims = Object.entries(row.published ?? {}).map(([label, ratio]) => `${label}: ${ratio.toFixed(2)}×`);
      return [row.label, `${row.contender}: ${row.text} ${row.interval} ${row.verdict}`, ...claims];
    }),
    series: [
      { ...custom, silent: true, z: 1, data: [0], renderItem: () => ({ type: "group", children: axis }) },
      { ...custom, data: data.rows.map((row) => row.ratio), renderItem: renderRow },
    ],
  };
}
