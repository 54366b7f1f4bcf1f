"use strict";

const INK = "#3e4c59";

/** A number with at most this many significant digits. */
function format(value, digits = 5) {
  if (value === null) return "none";
  const size = Math.abs(value);
  if (size !== 0 && (size < 0.99999e-4 || size >= 1e7)) {
    return value.toExponential(digits - 1).replace(/\.?0*e\+?/, "e");
  }
  const shown = Number.isInteger(value) ? value : Number(value.toPrecision(digits));
  return shown.toLocaleString("en-US", { maximumFractionDigits: 12 });
}

function extent(values) {
  return values.reduce(
    ([low, high], value) => (value === null ? [low, high] : [Math.min(low, value), Math.max(high, value)]),
    [Infinity, -Infinity],
  );
}

/**
 * An axis that spans these values: `place` maps a value to its coordinate, and `option` is for
 * ECharts. ECharts rounds ticks to 20 decimals, so it gets logarithms, or values scaled to near 1.
 */
function axis(spec, values) {
  const log = spec.scale === "log";
  const all = [...values, spec.from, spec.to].filter((value) => value !== null);
  const [least, most] = extent(all.length ? all : [1]);
  const size = Math.max(-least, most);
  const unit = size > 0 && (size < 1e-3 || size > 1e12) ? 10 ** Math.floor(Math.log10(size)) : 1;
  // Within one power of ten, a log axis would have no tick, and differs little from a linear one.
  const decades = log && most / least > 10;
  const place = decades ? Math.log10 : (value) => value / unit;
  const option = {
    type: "value",
    name: spec.name,
    nameLocation: "middle",
    nameGap: 27,
    nameTextStyle: { color: INK },
    scale: true,
    axisLine: { show: false, onZero: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: "#eceff2" } },
    axisLabel: { hideOverlap: true, formatter: (at) => format(decades ? 10 ** at : at * unit, 8) },
  };
  if (decades) {
    Object.assign(option, { minInterval: 1, boundaryGap: ["1%", "1%"] });
  } else if (spec.scale === "count") {
    option.minInterval = 1;
    fit(option, least, most, 0.5);
  } else if (most - least <= 1e-6 * size) {
    option.scale = false;
  }
  if (spec.from !== null) option.min = place(spec.from);
  if (spec.to !== null) option.max = place(spec.to);
  return { place, option };
}

/** Ends an axis just beyond its data, in place of the next round numbers. */
function fit(option, least, most, smallestMargin) {
  const margin = Math.max(smallestMargin, (most - least) / 60);
  Object.assign(option, { min: least - margin, max: most + margin });
  Object.assign(option.axisLabel, { showMinLabel: false, showMaxLabel: false });
}

/** Turns an axis upright, with its name above it, where long tick labels cannot run into it. */
function upright(option, nameGap = 14) {
  return { ...option, nameLocation: "end", nameGap, nameTextStyle: { color: INK, align: "left" } };
}
