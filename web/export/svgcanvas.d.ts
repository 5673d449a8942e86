declare module 'svgcanvas' {
  /** A 2D context that records what is drawn on it as SVG. */
  export class Context extends CanvasRenderingContext2D {
    constructor(size: { width: number; height: number });
    getSvg(): SVGSVGElement;
  }
}
