// The board's picture on the page: drawing it, and finding its squares.
/* eslint-env browser */
/* exported Picture */
'use strict';

class Picture {
  /** @param {HTMLElement} scroller holds the SVG and the cursor */
  constructor(scroller) {
    this.scroller = scroller;
    this.svg = scroller.querySelector('svg');
    this.cursor = scroller.querySelector('#cursor');
    /** @type {Map<string, Element>} each part of the picture, by its markup */
    this.parts = new Map();
    this.width = this.height = 1;
    this.row = this.column = 0;
  }

  /** A large board has thousands of parts and a step changes a few, so the rest stay where they are. */
  draw(markup, width, height) {
    Object.assign(this, { width, height });
    const fresh = Object.assign(document.createElement('template'), { innerHTML: markup }).content.firstElementChild;
    const old = this.parts;
    this.parts = new Map(Array.from(fresh.children, (part) => {
      const key = part.outerHTML;
      return [key, old.get(key) || part];
    }));
    old.forEach((part, key) => this.parts.has(key) || part.remove());
    let next = this.svg.firstElementChild;
    for (const part of this.parts.values()) {
      if (part === next) {
        next = next.nextElementSibling;
      } else {
        this.svg.insertBefore(part, next);
      }
    }
    for (const { name, value } of fresh.attributes) {
      if (this.svg.getAttribute(name) !== value) {
        this.svg.setAttribute(name, value);
      }
    }
    const view = this.svg.viewBox.baseVal;
    Object.assign(this.cursor.parentElement.style, {
      minWidth: `${view.width * 0.28}px`,
      maxWidth: `min(${view.width * 1.3}px, ${99.5 * view.width / view.height}cqh)`,
    });
    this.moveCursor(this.row, this.column);
    this.scroller.classList.toggle('wide', this.scroller.scrollWidth > this.scroller.clientWidth);
    this.keepInView(this.svg.querySelector('.looking'));
  }

  /** Returns whether that square is on the board. If not, the cursor goes to the nearest. */
  moveCursor(row, column) {
    this.row = Math.max(0, Math.min(row, this.height - 1));
    this.column = Math.max(0, Math.min(column, this.width - 1));
    const view = this.svg.viewBox.baseVal;
    const size = this.squareSize();
    Object.assign(this.cursor.style, {
      left: `${100 * (this.column * size - view.x) / view.width}%`,
      top: `${100 * (this.row * size - view.y) / view.height}%`,
      width: `${100 * size / view.width}%`,
      height: `${100 * size / view.height}%`,
    });
    return this.row === row && this.column === column;
  }

  /** @param {MouseEvent} event */
  moveCursorToPointer(event) {
    const box = this.svg.querySelector('.board').getBoundingClientRect();
    return this.moveCursor(
      Math.floor(this.height * (event.clientY - box.top) / box.height),
      Math.floor(this.width * (event.clientX - box.left) / box.width));
  }

  /** The figure on the cursor's square, or null if that is empty. @returns {SVGUseElement | null} */
  pieceAtCursor() {
    const size = this.squareSize();
    const place = `[x="${(this.column + 0.5) * size}"][y="${(this.row + 0.5) * size}"]`;
    return this.svg.querySelector(`use${place}:is([*|href^="#white-"], [*|href^="#black-"])`);
  }

  /** In the picture's own units. */
  squareSize() {
    return this.svg.querySelector('.board').width.baseVal.value / this.width;
  }

  /** Scrolls a large board, and never the page. @param {Element | null} mark */
  keepInView(mark) {
    if (mark) {
      const frame = this.scroller.getBoundingClientRect();
      const box = mark.getBoundingClientRect();
      const beyond = (near, far) => Math.min(0, box[near] - frame[near]) + Math.max(0, box[far] - frame[far]);
      this.scroller.scrollBy(2 * beyond('left', 'right'), 2 * beyond('top', 'bottom'));
    }
  }
}
