// A picture shrinks to fit its place, and its labels would shrink with it. This keeps them large enough to read.
/* eslint-env browser */
/* exported keepReadable */
'use strict';

const MIN_LABEL_PIXELS = 11.1;

/** @param {DOMRect} one @param {DOMRect} other */
const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top + 2 < other.bottom && other.top + 2 < one.bottom;

/** Enlarges those that are too small. One that would then cover an earlier one is left out. @param {SVGTextElement[]} labels */
function keepReadable(labels) {
  labels.forEach((label) => label.removeAttribute('style'));
  const least = labels.map((label) => MIN_LABEL_PIXELS / (label.getScreenCTM()?.a || 1));
  const small = labels.map((label, index) => parseFloat(getComputedStyle(label).fontSize) < least[index]);
  labels.forEach((label, index) => small[index] && label.style.setProperty('font-size', `${least[index]}px`));
  const kept = [];
  labels.map((label) => label.getBoundingClientRect()).forEach((box, index) => {
    if (small[index] && kept.some((other) => overlap(box, other))) {
      labels[index].style.display = 'none';
    } else {
      kept.push(box);
    }
  });
}

const pictures = new ResizeObserver((resized) => resized.forEach(({ target }) => keepReadable([...target.querySelectorAll('text')])));
// An SVG reports the size of its drawing, so its parent is watched.
document.querySelectorAll('svg').forEach((svg) => pictures.observe(svg.parentElement));
