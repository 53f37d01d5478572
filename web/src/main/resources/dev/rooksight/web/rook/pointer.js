// What a mouse or a finger does on the board: a tap on a square, or a drag of a piece.
/* eslint-env browser */
/* exported handlePointer, ignoreFallThrough */
'use strict';

const DOUBLE_TAP_MILLIS = 600;
const DOUBLE_TAP_PIXELS = 40;

/** A pointer that moves less than this is only unsteady. */
const DRAG_PIXELS = 8;

/** @param {MouseEvent} one @param {MouseEvent} other */
const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** If a tap makes its button go away, the second tap of a double tap is not meant for what comes in its place. */
function ignoreFallThrough() {
  /** @type {MouseEvent | null} */
  let last = null;
  addEventListener('click', (event) => {
    const isSecondTap = last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MILLIS && distance(event, last) < DOUBLE_TAP_PIXELS;
    if (isSecondTap && last.target.closest('[hidden]')) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail > 0) {
      last = event;
    }
  }, { capture: true });
}

/**
 * @param {HTMLElement} board @param {Picture} picture
 * @param {() => void} tap is called with the cursor on that square
 * @param {(from: number[], to: number[]) => void} drop takes a row and a column for each
 */
function handlePointer(board, picture, tap, drop) {
  /** @type {{start: PointerEvent, from: number[], piece: Element, lifted?: Element} | null} */
  let drag = null;
  let wasDrag = false;

  function putDown() {
    drag?.lifted?.remove();
    drag?.piece.removeAttribute('opacity');
    drag = null;
  }

  board.addEventListener('pointerdown', (event) => {
    // A second finger is for zooming.
    putDown();
    wasDrag = false;
    const piece = event.isPrimary && event.button === 0 && picture.moveCursorToPointer(event) && picture.pieceAtCursor();
    if (piece) {
      drag = { start: event, from: [picture.row, picture.column], piece };
      board.setPointerCapture(event.pointerId);
    }
  });
  // A finger on a piece drags it. Anywhere else it scrolls.
  board.addEventListener('touchmove', (event) => drag && event.preventDefault(), { passive: false });
  board.addEventListener('pointermove', (event) => {
    if (drag && (drag.lifted || distance(event, drag.start) >= DRAG_PIXELS)) {
      // A copy is drawn last, so that it passes over the other pieces.
      drag.lifted = drag.lifted ?? picture.svg.appendChild(drag.piece.cloneNode());
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.svg.getScreenCTM().inverse());
      Object.entries({ x, y, class: 'lifted' }).forEach(([name, value]) => drag.lifted.setAttribute(name, value));
      drag.piece.setAttribute('opacity', '.3');
      picture.moveCursorToPointer(event);
      wasDrag = true;
    }
  });
  board.addEventListener('pointerup', (event) => {
    const from = drag?.lifted && drag.from;
    putDown();
    if (from && picture.moveCursorToPointer(event)) {
      drop(from, [picture.row, picture.column]);
    }
  });
  board.addEventListener('pointercancel', putDown);
  board.addEventListener('keydown', putDown, { capture: true });
  board.addEventListener('click', (event) => !wasDrag && picture.moveCursorToPointer(event) && tap());
}
