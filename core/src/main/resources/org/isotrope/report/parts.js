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
