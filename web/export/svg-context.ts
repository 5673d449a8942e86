import { Context } from 'svgcanvas';

const ANCHORS: Partial<Record<CanvasTextAlign, string>> = { center: 'middle', right: 'end', end: 'end' };
/** As offsets, which more editors and converters honour than `dominant-baseline`. */
const BASELINES: Partial<Record<CanvasTextBaseline, string>> = { top: '0.8em', middle: '0.35em', bottom: '-0.2em' };

/** A 2D context that records SVG. svgcanvas reads fonts through an inline style, which the page's policy forbids. */
export class SvgContext extends Context {
  getContext(): this {
    return this;
  }

  override fillText(words: string, x: number, y: number): void {
    const root = this.getSvg();
    const { style } = document.createElement('span');
    style.font = this.font;
    const { a, b, c, d, e, f } = this.getTransform();
    const text = document.createElementNS(root.namespaceURI, 'text');
    const attributes = {
      x,
      y,
      dy: BASELINES[this.textBaseline] ?? 0,
      transform: `matrix(${[a, b, c, d, e, f].join(' ')})`,
      'text-anchor': ANCHORS[this.textAlign] ?? 'start',
      'font-family': style.fontFamily,
      'font-size': style.fontSize,
    };
    for (const [name, value] of Object.entries(attributes)) text.setAttribute(name, String(value));
    text.textContent = words;
    root.append(text);
  }
}
