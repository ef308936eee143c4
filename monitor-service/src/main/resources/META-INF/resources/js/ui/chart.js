// Line charts, drawn by uPlot in the theme's colours.
import uPlot from '../../webjars/uplot/1.6.30/dist/uPlot.esm.js';
import { fill, h } from '../core/dom.js';
import { count } from '../core/format.js';
import { colour, toned } from '../core/palette.js';
import { onThemeChange } from '../core/theme.js';

/** @typedef {{label: string, tone: string, dashed?: boolean, dots?: boolean, unlisted?: boolean}} Line */
/** @typedef {Array<Array<number | null>>} Columns the x values, then those of each line */
/**
 * @typedef {object} Plan
 * @property {string} summary for those who cannot see it
 * @property {string} xLabel
 * @property {(x: number) => string} [xFormat] x is always a whole number
 * @property {(y: number) => string} format
 * @property {Line[]} lines
 * @property {'share' | 'log'} scale
 */

const FONT = '12px Inter, system-ui, sans-serif';
const WHOLE_STEPS = Array.from({ length: 30 }, (_, i) => [1, 2, 5][i % 3] * 10 ** Math.floor(i / 3));

/** A chart with axes, and a legend that gives the values under the pointer. @param {Plan} plan @param {Columns} data @param {AbortSignal} signal */
export function lineChart(plan, data, signal) {
  const { xFormat = count, format, lines, scale } = plan;
  const legend = h('div', 'legend');
  /** @param {uPlot} plot */
  function showLegend(plot) {
    const at = plot.cursor.idx;
    fill(
      legend,
      lines.map((line, i) => {
        const value = at == null || line.dots ? null : plot.data[i + 1][at];
        const key = h('span', line.dots ? 'key ring' : line.dashed ? 'key dashed' : 'key line');
        return (
          !line.unlisted &&
          toned(h('span', '', key, h('bdi', '', line.label), value != null && h('b', '', format(value))), line.tone)
        );
      }),
    );
  }
  const { node, update } = mount(data, signal, {
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    padding: [10, 24, 0, 0],
    hooks: { setCursor: [showLegend], ready: [showLegend] },
    scales: { x: { time: false }, y: yScale(scale) },
    axes: [
      {
        ...axis(xFormat),
        label: plan.xLabel,
        labelFont: FONT,
        labelSize: 18,
        size: 30,
        space: 64,
        grid: { show: false },
        incrs: WHOLE_STEPS,
      },
      { ...axis(format), size: 54, ...(scale === 'log' ? { splits: decades, filter: (_, splits) => splits } : {}) },
    ],
    series: [{}, ...lines.map(series)],
  });
  Object.assign(node, { className: 'chart', role: 'img', ariaLabel: plan.summary });
  return { node: h('figure', '', node, legend), update };
}

/** Curves with x values of their own, over the union of those. @param {number[][][]} curves @returns {Columns} */
export function joined(curves) {
  return /** @type {Columns} */ (uPlot.join(/** @type {uPlot.AlignedData[]} */ (curves)));
}

/** A small chart of the recent past, without axes. @param {AbortSignal} signal */
export function sparkline(signal) {
  const { node, update } = mount([[], []], signal, {
    cursor: { show: false },
    padding: [2, 0, 1, 0],
    scales: { x: { time: false }, y: { range: (_, least, most) => [0, most > 0 ? 1.15 * most : 1] } },
    axes: [{ show: false }, { show: false }],
    series: [{}, { ...series({ label: '', tone: 'muted' }), width: 1.25, fill: () => colour('muted', 0.1) }],
  });
  Object.assign(node, { className: 'sparkline', ariaHidden: 'true' });
  return { node, update };
}

/** Makes the plot once its box has a size, and keeps it fitted. @param {Columns} first @param {AbortSignal} signal @param {Omit<uPlot.Options, 'width' | 'height'>} options */
function mount(first, signal, options) {
  const node = h('div');
  let data = /** @type {uPlot.AlignedData} */ (first);
  /** @type {uPlot | undefined} */
  let plot;
  const observer = new ResizeObserver(
    ([
      {
        contentRect: { width, height },
      },
    ]) => {
      if (width === 0) return;
      plot ??= new uPlot({ ...options, width, height, legend: { show: false } }, data, node);
      plot.setSize({ width, height });
    },
  );
  observer.observe(node);
  onThemeChange(() => plot?.redraw(), signal);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    plot?.destroy();
  });
  /** @param {Columns} columns */
  function update(columns) {
    data = /** @type {uPlot.AlignedData} */ (columns);
    plot?.setData(data);
  }
  return { node, update };
}

/** @param {Plan['scale']} scale @returns {uPlot.Scale} */
function yScale(scale) {
  return scale === 'log' ? { distr: 3 } : { range: [-0.02, 1.02] };
}

/** At most seven powers of ten. @param {uPlot} plot @param {number} index @param {number} least @param {number} most */
function decades(plot, index, least, most) {
  const top = Math.floor(Math.log10(most));
  const span = top - Math.ceil(Math.log10(least));
  const stride = Math.max(1, Math.ceil(span / 6));
  return Array.from({ length: Math.floor(span / stride) + 1 }, (_, i) => 10 ** (top - i * stride)).reverse();
}

/** @param {(value: number) => string} format @returns {uPlot.Axis} */
function axis(format) {
  return {
    font: FONT,
    stroke: () => colour('muted'),
    grid: { stroke: () => colour('line'), width: 1 },
    ticks: { show: false },
    values: (_, splits) => splits.map(format),
  };
}

/** @param {Line} line @returns {uPlot.Series} */
function series({ tone, dashed, dots }) {
  const stroke = () => colour(tone);
  if (dots)
    return { stroke, paths: () => null, points: { show: true, size: 11, width: 2, fill: () => colour('surface') } };
  return {
    stroke,
    width: dashed ? 1.25 : 2,
    dash: dashed ? [6 * devicePixelRatio, 4 * devicePixelRatio] : [],
    spanGaps: true,
    points: { show: false },
  };
}
