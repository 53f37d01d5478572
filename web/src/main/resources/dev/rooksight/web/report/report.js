// Steps through each report, and lights the line, the squares and the variables together.
/* eslint-env browser */
/* global keepReadable */
'use strict';

/** These step wherever the focus is. */
const PAGE_KEYS = { ArrowLeft: 'back', ArrowRight: 'next' };

/** Where a page has several reports, Home and End scroll it unless a stepper has the focus. */
const STEPPER_KEYS = { ...PAGE_KEYS, Home: 'first', End: 'last' };

/** Away from its buttons, Up and Down scroll the code or the page. */
const BUTTON_KEYS = { ...STEPPER_KEYS, ArrowUp: 'back', ArrowDown: 'next' };

/** Only the code scrolls, so that the board stays in view. @param {HTMLElement} line */
function reveal(line) {
  const files = line.closest('.files');
  const heading = files.querySelector('h2').offsetHeight;
  const margin = Math.max(heading, Math.min(3 * line.offsetHeight, files.clientHeight / 4));
  if (line.offsetTop < files.scrollTop + margin || line.offsetTop + line.offsetHeight > files.scrollTop + files.clientHeight - margin / 2) {
    files.scrollTop = line.offsetTop - Math.max(heading, (files.clientHeight - line.offsetHeight) / 3);
  }
}

/** Puts what the code wrote in a corner of the square. @param {string} value @param {SVGRectElement} square */
function markWritten(value, square) {
  const label = document.createElementNS(square.namespaceURI, 'text');
  label.setAttribute('class', 'written-value');
  label.setAttribute('x', square.x.baseVal.value + 43);
  label.setAttribute('y', square.y.baseVal.value + 41);
  label.textContent = value;
  square.classList.add('written');
  square.parentNode.append(label);
  keepReadable([label]);
}

/** Returns a function that moves by the name of a button. @param {HTMLElement} panels */
function connect(panels) {
  const all = (/** @type {string} */ selector) => [...panels.querySelectorAll(selector)];
  const lines = new Map(all('.files ol').flatMap((list) => [...list.children].map((line, index) => [`${index + 1}:${list.dataset.file}`, line])));
  const squares = new Map(all('.square').map((square) => [square.dataset.square, square]));
  const steps = all('.steps > li').map((step) => ({
    element: step,
    line: lines.get(step.dataset.place),
    squares: step.dataset.squares.split(' ').filter(Boolean).map((name) => squares.get(name)),
    writes: [...step.querySelectorAll('data')].map((write) => ({ square: squares.get(write.value), value: write.textContent })),
  }));
  const [slider, status, values] = ['input', '.status', '.values'].map((name) => panels.querySelector(name));
  const deciding = [...steps.keys()].filter((index) => steps[index].element.classList.contains('decides'));
  let at = 0;
  /** After the last of them comes the first again. @param {number[]} indexes */
  const nextOf = (indexes) => indexes.find((index) => index > at) ?? indexes[0];
  const target = (/** @type {string} */ name) => Math.max(0, Math.min(steps.length - 1,
    { first: 0, back: at - 1, next: at + 1, last: Infinity, deciding: nextOf(deciding) }[name]));

  /** @param {number} index */
  function show(index) {
    at = index;
    const step = steps[at];
    all('.current, .square.search, .square.walk, .square.written').forEach((each) => each.classList.remove('current', 'search', 'walk', 'written'));
    steps.slice(0, at).forEach((earlier) => earlier.squares.forEach((square) => square.classList.add(earlier.element.classList[0])));
    [step.line, ...step.squares, ...step.writes.map((write) => write.square)].forEach((each) => each?.classList.add('current'));
    all('.written-value').forEach((label) => label.remove());
    new Map(steps.slice(0, at + 1).flatMap((each) => each.writes).map((write) => [write.square, write.value])).forEach(markWritten);
    const [words, list] = ['p', 'dl'].map((name) => step.element.querySelector(name));
    status.textContent = `Step ${at + 1} of ${steps.length}. ${words.textContent}`;
    values.replaceChildren(list ? list.cloneNode(true) : '');
    const changed = values.querySelector('.marked') ?? [...values.querySelectorAll('.changed')].pop();
    values.scrollTo(0, 0);
    if (changed) {
      const [box, frame] = [changed, values].map((each) => each.getBoundingClientRect());
      values.scrollTo(box.right - frame.left - values.clientWidth, box.bottom - frame.top - values.clientHeight);
    }
    slider.value = at;
    all('button').forEach((button) => button.setAttribute('aria-disabled', target(button.dataset.go) === at));
    if (step.line) {
      reveal(step.line);
    }
  }

  /** @param {number} index */
  function go(index) {
    show(index);
    panels.scrollIntoView({ block: 'nearest' });
  }

  /** To the next step that runs this line or reads this square. @param {HTMLElement} clicked */
  function goToNext(clicked) {
    const found = [...steps.keys()].filter((index) => steps[index].line === clicked || steps[index].squares.includes(clicked));
    if (found.length > 0) {
      go(nextOf(found));
    } else {
      status.textContent = `None of these steps reads ${clicked.dataset.square}.`;
    }
  }

  slider.max = steps.length - 1;
  slider.addEventListener('input', () => go(Number(slider.value)));
  steps.forEach((step) => step.line?.classList.add('runs'));
  panels.addEventListener('click', (event) => {
    const clicked = event.target.closest('button, .runs, .square');
    if (clicked?.dataset.go) {
      go(target(clicked.dataset.go));
    } else if (clicked) {
      goToNext(clicked);
    }
  });
  // A click on any part of it, such as a square, gives it the keys.
  panels.tabIndex = -1;
  const opening = Number(panels.querySelector('.steps').dataset.opening);
  show(Math.max(0, opening));
  if (opening < 0) {
    steps[at].line?.classList.remove('current');
  }
  return (/** @type {string} */ name) => go(target(name));
}

/** A line may wrap, but not inside an operator such as >= or &&. @param {Element} element */
function keepOperatorsWhole(element) {
  element.replaceChildren(...element.textContent.split(/([-+*/%&|^<>=!:?.]{2,4})/).map((text, index) => (
    index % 2 === 0 ? text : Object.assign(document.createElement('span'), { className: 'operator', textContent: text }))));
}

document.querySelectorAll('.files li, .found > pre').forEach(keepOperatorsWhole);
const steppers = new Map([...document.querySelectorAll('.steps')].map(({ parentElement }) => [parentElement, connect(parentElement)]));
for (const files of document.querySelectorAll('.files')) {
  const marked = files.querySelector('.current') ?? files.querySelector('.blamed') ?? files.querySelector('.located, .above-gap');
  if (marked) {
    reveal(marked);
  }
}

// The keys go to the stepper that has the focus, or else to the one that fills most of the window.
document.addEventListener('keydown', (event) => {
  const visible = (/** @type {Element} */ panels) => {
    const { top, bottom } = panels.closest('article').getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  const inView = [...steppers.keys()].filter((each) => visible(each) > 0).sort((one, other) => visible(other) - visible(one));
  const focused = inView.find((each) => each.contains(event.target));
  const panels = focused ?? inView[0];
  const isOnlyReport = document.querySelectorAll('article').length === 1;
  const name = (focused && event.target.matches('button') ? BUTTON_KEYS : focused || isOnlyReport ? STEPPER_KEYS : PAGE_KEYS)[event.key];
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  if (panels && name && isPlain && !event.target.matches('input')) {
    event.preventDefault();
    steppers.get(panels)(name);
  }
});

// The overview is written before any verdict is known, and the summary after them all.
const overview = document.querySelector('nav');
for (const link of document.querySelectorAll('nav a')) {
  const marks = document.querySelectorAll(`${link.getAttribute('href')} header :is(.verdict, code)`);
  link.parentElement.append(...[...marks].map((mark) => mark.cloneNode(true)));
}
overview?.append(...document.querySelectorAll('main > section:last-child'));
