"use strict";

const VARIANTS = {
  imputed: { name: "Imputed", colours: ["#e69500", "#f3c56e"], symbolSize: 4 },
  observed: { name: "Observed", colours: ["#1f6fb2", "#7fb0d9"], symbolSize: 4 },
  "tandem-repeat": { name: "Tandem repeat", colours: [TONES.green], symbol: "diamond", symbolSize: 8 },
  "ld-outlier": { name: "LD outlier", colours: [TONES.red], symbol: "triangle", symbolSize: 8 },
};

const MOST_MARKS = 300;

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
