"use strict";

// Users' text reaches a chart only through textContent or a formatter function, never a template.

const TONES = {
  blue: "#1f6fb2",
  orange: "#e69500",
  green: "#009e73",
  purple: "#8e5bb5",
  red: "#d1352b",
  grey: "#9aa5b1",
};
const SEQUENTIAL = ["#f0cf1b", "#5ec962", "#21918c", "#3b528b", "#440154"];
const DIVERGING = ["#2166ac", "#92c5de", "#f7f7f7", "#f4a582", "#b2182b"];
const VARIANTS = {
  imputed: { name: "Imputed", colours: ["#e69500", "#f3c56e"], symbolSize: 4 },
  observed: { name: "Observed", colours: ["#1f6fb2", "#7fb0d9"], symbolSize: 4 },
  "tandem-repeat": { name: "Tandem repeat", colours: [TONES.green], symbol: "diamond", symbolSize: 8 },
  "ld-outlier": { name: "LD outlier", colours: [TONES.red], symbol: "triangle", symbolSize: 8 },
};

const MOST_MARKS = 300;
const LABEL = { color: INK, fontSize: 11, textBorderColor: "#fff", textBorderWidth: 3 };

function zoomButtons(yAxisIndex) {
  const dataZoom = { yAxisIndex, filterMode: "none", title: { zoom: "Drag to zoom", back: "Zoom back" } };
  return { top: -5, right: 10, itemSize: 12, feature: { dataZoom } };
}

function tooltip(linesOf) {
  const formatter = (item) => {
    const box = document.createElement("div");
    box.className = "tip";
    box.textContent = linesOf(item).filter(Boolean).join("\n");
    return box;
  };
  return { confine: true, textStyle: { fontSize: 12 }, formatter };
}

function shorten(text, length) {
  return text.length > length ? text.slice(0, length - 1) + "…" : text;
}

/** The legend, if there is more than one name, and the plotting area above it. */
function frame(names, margins) {
  const show = names.length > 1;
  return {
    legend: { show, data: names, type: "scroll", bottom: 0, itemWidth: 16, itemHeight: 9 },
    grid: { containLabel: true, left: 6, right: 18, top: 32, bottom: show ? 48 : 24, ...margins },
  };
}

function colourBar(min, max, color, label) {
  return {
    min,
    max,
    inRange: { color },
    right: 0,
    top: "middle",
    itemWidth: 10,
    itemHeight: 150,
    text: label,
    hoverLink: false,
    textStyle: { color: INK, fontSize: 11 },
  };
}

function markLines(data) {
  const markLine = { data, silent: true, symbol: "none", precision: -1, lineStyle: { color: INK, type: "dashed" } };
  return { type: "line", data: [], markLine };
}

function markLabel(text, position) {
  return { ...LABEL, formatter: () => text, position };
}

function plot(spec) {
  const along = (side) => [
    ...spec.series.flatMap((series) => series[side]),
    ...spec.marks.filter((mark) => mark.kind === side).map((mark) => mark.value),
  ];
  const diagonal = spec.marks.some((mark) => mark.kind === "diagonal");
  const both = [...along("x"), ...along("y")];
  const [xs, ys] = diagonal ? [both, both] : [along("x"), along("y")];
  const [x, y] = [axis(spec.x, xs), axis(spec.y, ys)];
  const corners = [0, 1].map((end) => [x.place(extent(xs)[end]), y.place(extent(ys)[end])]);
  const marks = spec.marks.map(({ kind, value, label }) => {
    if (kind === "x") {
      const align = 2 * x.place(value) < corners[0][0] + corners[1][0] ? "left" : "right";
      return { xAxis: x.place(value), label: { ...markLabel(label, "end"), align } };
    }
    if (kind === "y") return { yAxis: y.place(value), label: markLabel(label, "insideStartTop") };
    return corners.map((coord) => ({ coord }));
  });
  const coloured = spec.series.findIndex((series) => series.values);
  const headroom = spec.marks.some((mark) => mark.kind === "x") ? 10 : 0;
  const margins = { top: 32 + headroom, right: coloured < 0 ? 18 : 70 };
  const option = {
    ...frame(spec.series.map((series) => series.name), margins),
    toolbox: zoomButtons(0),
    xAxis: x.option,
    yAxis: upright(y.option, 14 + headroom),
    series: [
      ...spec.series.map((series) => drawSeries(series, x, y)),
      // Unseen points stretch the axes to the marked lines.
      { type: "scatter", data: corners, symbolSize: 0, silent: true },
      markLines(marks),
    ],
    tooltip: tooltip(({ seriesIndex, dataIndex }) => {
      const series = spec.series[seriesIndex];
      return [
        series.names ? series.names[dataIndex] : series.name,
        spec.x.name + ": " + format(series.x[dataIndex]),
        spec.y.name + ": " + format(series.y[dataIndex]),
        series.values && series.valueName + ": " + format(series.values[dataIndex]),
      ];
    }),
  };
  if (coloured >= 0) {
    const { values, valueName } = spec.series[coloured];
    const [low, high] = extent(values);
    const label = [format(high, 3), format(low, 3)];
    option.graphic = { type: "text", right: 8, top: 34, style: { text: shorten(valueName, 9), fill: INK } };
    option.visualMap = { ...colourBar(0, 1, SEQUENTIAL, label), seriesIndex: coloured, dimension: 2 };
  }
  return option;
}

function drawSeries(series, x, y) {
  const count = series.x.length;
  const labelled = new Set(series.labelled);
  const [low, high] = extent(series.values || []);
  const data = series.x.map((_, i) => {
    const value = [x.place(series.x[i]), y.place(series.y[i])];
    if (series.values) value.push(high > low ? (series.values[i] - low) / (high - low) : 0.5);
    return labelled.has(i) ? { value, label: { show: true } } : value;
  });
  const common = {
    name: series.name,
    data,
    color: TONES[series.tone],
    progressive: 0,
    label: { ...LABEL, position: "top", formatter: (item) => shorten(series.names[item.dataIndex], 18) },
    labelLayout: { hideOverlap: true },
  };
  if (series.joined) {
    // The symbols of a long line are unseen, and serve only its tooltips.
    const itemStyle = { opacity: count > 60 ? 0 : 1 };
    return { ...common, type: "line", symbol: "circle", symbolSize: 6, itemStyle, lineStyle: { width: 2 } };
  }
  return { ...common, type: "scatter", symbolSize: count > 2000 ? 4 : count > 150 ? 6 : 9, itemStyle: { opacity: 0.85 } };
}

function bars(spec, box) {
  const values = [0, ...spec.series.flatMap((series) => series.values)];
  const x = axis({ ...spec.x, to: extent(values)[1] || null }, values);
  x.option.axisLabel.showMaxLabel = false;
  const several = spec.series.length > 1;
  const height = 60 + (several ? 24 : 0) + spec.categories.length * (8 + 12 * spec.series.length);
  box.style.flexBasis = height + "px";
  return {
    ...frame(spec.series.map((series) => series.name), { top: 4, right: 64 }),
    xAxis: { ...x.option, scale: false, splitNumber: 3 },
    yAxis: {
      type: "category",
      data: spec.categories,
      inverse: true,
      axisTick: { show: false },
      axisLabel: { interval: 0, color: INK, formatter: (name) => shorten(name, box.clientWidth / 13) },
    },
    series: spec.series.map((series) => ({
      type: "bar",
      name: series.name,
      color: TONES[series.tone],
      barGap: "10%",
      barMaxWidth: 28,
      data: series.values.map((value) => (value === null ? null : x.place(value))),
      label: { ...LABEL, show: true, position: "right", formatter: (item) => format(series.values[item.dataIndex], 3) },
    })),
    tooltip: tooltip(({ seriesIndex, dataIndex }) => {
      const series = spec.series[seriesIndex];
      return [spec.categories[dataIndex], series.name + ": " + format(series.values[dataIndex])];
    }),
  };
}

function heatMap(spec) {
  const limit = spec.limit || extent(spec.values.flat().map(Math.abs))[1] || 1;
  const side = (data, interval) => ({
    type: "category",
    data,
    axisLine: { show: false },
    axisTick: { show: false },
    axisLabel: { interval, fontSize: 11, formatter: (name) => shorten(name, 14) },
  });
  const data = spec.values.flatMap((row, i) => row.map((value, j) => [j, i, value === null ? "-" : value / limit]));
  return {
    grid: { containLabel: true, left: 6, right: 62, top: 6, bottom: 6 },
    xAxis: side(spec.columns, "auto"),
    yAxis: { ...side(spec.rows, Math.floor(spec.rows.length / 20)), inverse: true },
    visualMap: colourBar(-1, 1, DIVERGING, [format(limit, 2), format(-limit, 2)]),
    series: [{ type: "heatmap", data, progressive: 0 }],
    tooltip: tooltip(({ value: [j, i] }) => [spec.rows[i], spec.columns[j], format(spec.values[i][j])]),
  };
}

/** Sets the chromosomes end to end. A single one keeps its positions, in megabases. */
function genome(spec) {
  const spans = spec.chromosomes.map(() => [Infinity, -Infinity]);
  for (const [chromosome, position] of spec.series.flatMap((series) => series.variants)) {
    spans[chromosome] = extent([position, ...spans[chromosome].filter(Number.isFinite)]);
  }
  if (spans.length === 1) {
    const name = "Position on chromosome " + spec.chromosomes[0] + " (Mb)";
    const [from, to] = spans[0].map((end) => end / 1e6);
    const { option } = axis({ name, from: null, to: null }, [from, to]);
    fit(option, from, to, 1e-5);
    return { option, place: (_, position) => position / 1e6, names: [] };
  }
  const gap = 1 + spans.reduce((sum, [from, to]) => sum + to - from, 0) / 400;
  let end = gap;
  const starts = spans.map(([from, to]) => (end += to - from + gap) - to - gap);
  const place = (chromosome, position) => starts[chromosome] + position;
  const { option } = axis({ name: "Chromosome", from: 0, to: end }, []);
  const names = {
    type: "scatter",
    data: spans.map(([from, to], i) => [place(i, (from + to) / 2), 0]),
    symbolSize: 1,
    color: "transparent",
    silent: true,
    label: { show: true, position: "bottom", distance: 8, color: INK, formatter: (item) => shorten(spec.chromosomes[item.dataIndex], 8) },
    labelLayout: { hideOverlap: true },
  };
  return { option: { ...option, axisLabel: { formatter: () => " " }, splitLine: { show: false } }, place, names: [names] };
}

function manhattan(spec) {
  const x = genome(spec);
  const kinds = spec.series.filter((series) => series.variants.length);
  const peak = kinds.flatMap((series) => series.variants).reduce((a, b) => (b[2] > a[2] ? b : a));
  const y = axis({ name: "−log₁₀ p", from: 0, to: null }, [peak[2]]);
  const awayFromPeak = 2 * x.place(...peak) < x.option.min + x.option.max ? "insideEndTop" : "insideStartTop";
  // Neighbouring chromosomes differ in shade, and share a name so that the legend hides both.
  const layers = kinds.flatMap(({ kind, variants }) => {
    const { colours, ...look } = VARIANTS[kind];
    if (look.symbol) {
      // A genome's marks would hide every other variant, so all but the highest go beneath.
      variants.sort((a, b) => b[2] - a[2]);
      return [
        { look: { ...look, color: colours[0] }, variants: variants.slice(0, MOST_MARKS) },
        { look: { ...look, color: colours[0], symbolSize: 4, z: 1 }, variants: variants.slice(MOST_MARKS) },
      ];
    }
    return colours.map((color, shade) => ({
      look: { ...look, color },
      variants: variants.filter(([chromosome]) => chromosome % colours.length === shade),
    }));
  });
  return {
    ...frame(kinds.map((series) => VARIANTS[series.kind].name), {}),
    toolbox: zoomButtons("none"),
    xAxis: x.option,
    yAxis: upright(y.option),
    series: [
      ...layers.map(({ look, variants }) => ({
        ...look,
        type: "scatter",
        large: true,
        largeThreshold: 1,
        progressive: 0,
        data: variants.map(([chromosome, position, height]) => [x.place(chromosome, position), y.place(height)]),
      })),
      ...x.names,
      markLines([{ yAxis: y.place(spec.threshold), label: markLabel("p = 5e-8", awayFromPeak) }]),
    ],
    tooltip: tooltip(({ seriesIndex, dataIndex }) => {
      const { look, variants } = layers[seriesIndex];
      const [chromosome, position, height, name] = variants[dataIndex];
      return [name, spec.chromosomes[chromosome] + ":" + position, look.name, "−log₁₀ p: " + format(height, 4)];
    }),
  };
}

for (const box of document.querySelectorAll(".chart")) {
  const spec = JSON.parse(box.nextElementSibling.textContent);
  const option = { plot, bars, heatMap, manhattan }[spec.kind](spec, box);
  const chart = echarts.init(box);
  chart.setOption({ animation: false, textStyle: { fontFamily: getComputedStyle(box).fontFamily }, ...option });
  // The ends of a zoomed axis are not round numbers.
  const open = { axisLabel: { showMinLabel: false, showMaxLabel: false } };
  chart.on("datazoom", () => chart.setOption({ xAxis: open, yAxis: open }));
  new ResizeObserver(() => {
    if (box.clientWidth !== chart.getWidth() || box.clientHeight !== chart.getHeight()) chart.resize();
  }).observe(box);
}
