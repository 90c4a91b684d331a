// Saves a chart as an image. It stands alone, so it carries the scenario, the title, the legend and the warnings.

const TALLEST_CANVAS = 16000;
const IMAGE_MARGIN = 20;
const LINE_HEIGHT = 18;

function wrapped(text, width) {
  const lines = [""];
  for (const word of text.split(" ")) {
    if (lines.at(-1) && textWidth(lines.at(-1) + word, 12) > width) {
      lines.push("");
    }
    lines[lines.length - 1] += `${word} `;
  }
  return lines;
}

function withLegend(option, data, width) {
  const names = (data.series ?? []).flatMap(({ contender }) => contender ?? []);
  if (names.length === 0) {
    return option;
  }
  const needed = names.reduce((sum, name) => sum + textWidth(name, 11) + 46, 0);
  const textStyle = { color: colour("text"), fontSize: 11 };
  return {
    ...option,
    legend: { data: names, bottom: 0, left: 0, padding: 2, itemWidth: 24, itemHeight: 9, textStyle },
    grid: { ...option.grid, bottom: option.grid.bottom + 20 * Math.ceil(needed / width) },
  };
}

function save(figure) {
  const data = shownData(figure);
  const width = data.kind === "ratios" ? 1000 : 720;
  const height = HEIGHTS[data.kind]?.(data, width) ?? 380;
  const scenario = figure.closest(".scenario")?.querySelector("h3").textContent;
  const title = (scenario ? `${scenario}: ` : "") + figure.querySelector("b").textContent;
  const above = wrapped(figure.querySelector(".how").textContent, width);
  const below = all(".marks a", figure)
    .flatMap(({ hash, textContent }) => all(`li${hash}, ${hash} li`).map((note) => `(${textContent}) ${note.textContent}`))
    .flatMap((note) => wrapped(note, width));
  const top = 48 + above.length * LINE_HEIGHT;
  const whole = top + height + below.length * LINE_HEIGHT + IMAGE_MARGIN;
  const scale = Math.min(2, TALLEST_CANVAS / whole);

  const canvas = Object.assign(document.createElement("canvas"), { width: (width + 2 * IMAGE_MARGIN) * scale, height: whole * scale });
  const pen = canvas.getContext("2d");
  pen.fillStyle = colour("card");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  const write = (lines, y, font, fill) => {
    Object.assign(pen, { font: `${font} ${FONT}`, fillStyle: colour(fill) });
    lines.forEach((line, index) => pen.fillText(line, IMAGE_MARGIN, y + index * LINE_HEIGHT, width));
  };
  write([title], 32, "600 16px", "text");
  write(above, 52, "12px", "muted");
  write(below, top + height + LINE_HEIGHT, "12px", "muted");
  const chart = echarts.init(document.createElement("div"), null, { width, height });
  chart.setOption(withLegend(chartOption(data, width), data, width));
  pen.drawImage(chart.renderToCanvas({ pixelRatio: scale }), IMAGE_MARGIN, top, width, height);
  chart.dispose();

  const link = document.createElement("a");
  link.download = `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.png`;
  link.href = canvas.toDataURL("image/png");
  link.click();
}
