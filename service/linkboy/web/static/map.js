// Shows the server's drawing, to pan and zoom. Until it is moved by hand, it follows the party.

import { $, svgFrom } from "./dom.js";

const PIXELS_A_FOOT = { least: 2.2, most: 4.2, closest: 14 };
const ZOOM = 1.4;
const DRAG_PIXELS = 5;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class MapViewer {
  #frame = $("#drawing");
  #text = "";
  #svg = null;
  #size = null;
  #focusId = null;
  /** "follow", "whole", or null once it has been moved by hand. */
  #mode = "follow";
  #view = { x: 0, y: 0, scale: 1 };
  #pointers = new Map();
  #dragged = 0;

  /** `choose({area, exit})` hears of each click on the drawing. */
  constructor(choose) {
    const frame = this.#frame;
    new ResizeObserver(() => this.#aim()).observe(frame);
    frame.onpointerdown = (event) => {
      this.#pointers.set(event.pointerId, event);
      this.#dragged = 0;
    };
    frame.onpointermove = (event) => this.#drag(event);
    frame.onpointerup = frame.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    frame.onpointerleave = frame.onpointerup;
    frame.onclick = ({ target }) => {
      const hit = target.closest("[data-area], [data-exit]");
      if (this.#dragged < DRAG_PIXELS) choose({ ...hit?.dataset });
    };
    frame.onwheel = (event) => {
      event.preventDefault();
      this.#zoom(ZOOM ** clamp(-event.deltaY / 200, -1, 1), event);
    };
    frame.onkeydown = (event) => {
      if (ARROWS[event.key]) this.#pan(...ARROWS[event.key].map((step) => step * 60));
      else if ("+=-".includes(event.key)) this.#zoom(event.key === "-" ? 1 / ZOOM : ZOOM);
      else return;
      event.preventDefault();
    };
    $("#map-tools").onclick = ({ target: { dataset } }) => {
      if (dataset.view === "in" || dataset.view === "out") {
        this.#zoom(dataset.view === "in" ? ZOOM : 1 / ZOOM);
      } else if (dataset.view) this.#aim(dataset.view);
    };
  }

  /** `focusId` is the area to follow, and `chosenId` the one to outline. */
  show(text, focusId, chosenId) {
    const changed = text !== this.#text || focusId !== this.#focusId;
    if (text !== this.#text) {
      this.#text = text;
      this.#svg = document.adoptNode(svgFrom(text));
      const { width, height } = this.#svg.viewBox.baseVal;
      this.#size = { width, height };
      this.#frame.replaceChildren(this.#svg);
    }
    this.#svg.querySelector(".chosen")?.classList.remove("chosen");
    this.#area(chosenId)?.classList.add("chosen");
    // A party that moves is followed again, wherever the map was left.
    const mode = focusId === this.#focusId ? this.#mode : (this.#mode ?? "follow");
    this.#focusId = focusId;
    if (changed) this.#aim(mode);
  }

  #area(id) {
    return id ? this.#svg.querySelector(`[data-area="${CSS.escape(id)}"]`) : null;
  }

  get #wholeScale() {
    const { clientWidth, clientHeight } = this.#frame;
    return Math.min(clientWidth / this.#size.width, clientHeight / this.#size.height);
  }

  #aim(mode = this.#mode) {
    this.#mode = mode;
    if (!this.#svg || !this.#frame.clientWidth) return;
    const { width, height } = this.#size;
    const { least, most } = PIXELS_A_FOOT;
    const area = mode === "follow" && this.#area(this.#focusId);
    if (mode) {
      const scale = clamp(this.#wholeScale, area ? least : 0, most);
      this.#view = { x: width / 2, y: height / 2, scale };
    }
    if (area) {
      const box = area.getBBox();
      const { e, f } = area.parentNode.transform.baseVal.getItem(0).matrix;
      // Centred on the area, but with no more empty margin than need be.
      const within = (centre, extent, pixels) => {
        const half = Math.min(extent, pixels / this.#view.scale) / 2;
        return clamp(centre, half, extent - half);
      };
      this.#view.x = within(e + box.x + box.width / 2, width, this.#frame.clientWidth);
      this.#view.y = within(f + box.y + box.height / 2, height, this.#frame.clientHeight);
    }
    const { x, y, scale } = this.#view;
    const [across, down] = [this.#frame.clientWidth / scale, this.#frame.clientHeight / scale];
    this.#svg.setAttribute("viewBox", [x - across / 2, y - down / 2, across, down].join(" "));
    for (const each of ["follow", "whole"]) $(`[data-view=${each}]`).ariaPressed = each === mode;
  }

  #pan(right, down) {
    const view = this.#view;
    view.x = clamp(view.x - right / view.scale, 0, this.#size.width);
    view.y = clamp(view.y - down / view.scale, 0, this.#size.height);
    this.#aim(null);
  }

  /** Keeps the point under `pointer` where it is. */
  #zoom(factor, pointer) {
    const before = this.#view.scale;
    const least = Math.min(this.#wholeScale, 1);
    this.#view.scale = clamp(before * factor, least, PIXELS_A_FOOT.closest);
    const { x, y, width, height } = this.#frame.getBoundingClientRect();
    const shift = pointer ? 1 - this.#view.scale / before : 0;
    const { clientX = 0, clientY = 0 } = pointer ?? {};
    this.#pan((clientX - x - width / 2) * shift, (clientY - y - height / 2) * shift);
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    this.#pointers.set(event.pointerId, event);
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if ((this.#dragged += apart(event, last)) < DRAG_PIXELS) return;
    const other = [...this.#pointers.values()].find((each) => each !== event);
    if (other) this.#zoom(apart(event, other) / (apart(last, other) || 1), other);
    else this.#pan(event.clientX - last.clientX, event.clientY - last.clientY);
  }
}
