// `npm run bench:chart` draws docs/performance.svg from the table of docs/performance.md.
import { readFileSync, writeFileSync } from 'node:fs';

const [LABELS, WIDTH, TOP, ROW, BAR] = [330, 760, 50, 28, 10];
const SERIES = [
  { name: 'Warm', colour: '#1f5fbf' },
  { name: 'Whole command', colour: '#e08a1e' },
];

const page = readFileSync(new URL('../docs/performance.md', import.meta.url), 'utf8');
const rows = page
  .match(/^\|.*\|$/gm)
  .slice(2)
  .map((line) => {
    const [job, peer, ...ratios] = line.slice(1, -1).split('|');
    const label = `${job.trim()} (${peer.trim()})`.replaceAll('`', '').replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return { label, ratios: ratios.map(Number) };
  });

// The scale is logarithmic, and each bar starts at 1, so a loss points left.
const powers = rows.flatMap(({ ratios }) => ratios.filter(Boolean).map(Math.log2));
const [least, most] = [Math.floor(Math.min(0, ...powers) - 0.5), Math.ceil(Math.max(...powers) + 0.5)];
const xOf = (ratio) => Math.round(LABELS + ((WIDTH - LABELS - 20) * (Math.log2(ratio) - least)) / (most - least));
const height = TOP + ROW * rows.length + 10;

const text = (x, y, anchor, words, size = 13) =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}" font-size="${size}">${words}</text>`;
const box = (x, y, width, tall, colour) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${tall}" fill="${colour}"/>`;

const parts = [box(0, 0, WIDTH, height, '#fff'), text(LABELS - 10, 20, 'end', 'Times as fast as the peer')];
SERIES.forEach(({ name, colour }, at) =>
  parts.push(box(LABELS + 80 * at, 11, BAR, BAR, colour), text(LABELS + 80 * at + 15, 20, 'start', name)),
);
for (let ratio = 2 ** least; ratio <= 2 ** most; ratio *= 2) {
  parts.push(box(xOf(ratio), TOP - 5, 1, height - TOP, ratio === 1 ? '#000' : '#ddd'));
  parts.push(text(xOf(ratio), TOP - 10, 'middle', ratio >= 1 ? ratio : `1/${1 / ratio}`, 11));
}
rows.forEach(({ label, ratios }, row) => {
  parts.push(text(LABELS - 10, TOP + ROW * row + 15, 'end', label));
  ratios.forEach((ratio, at) => {
    if (!ratio) return;
    const [y, end] = [TOP + ROW * row + (BAR + 1) * at, xOf(ratio)];
    parts.push(box(Math.min(end, xOf(1)), y, Math.abs(end - xOf(1)), BAR, SERIES[at].colour));
    parts.push(ratio < 1 ? text(end - 4, y + 9, 'end', ratio, 11) : text(end + 4, y + 9, 'start', ratio, 11));
  });
});

writeFileSync(
  new URL('../docs/performance.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif">\n${parts.join('\n')}\n</svg>\n`,
);
