// Steps through each report's reads, and lights the line and the square together.
/* eslint-env browser */
'use strict';

const KEYS = { ArrowLeft: 'back', ArrowUp: 'back', ArrowRight: 'next', ArrowDown: 'next', Home: 'first', End: 'last' };

/** @param {Element} stepper */
function connect(stepper) {
  const code = [...stepper.closest('article').querySelectorAll('.code ol')].pop();
  const lines = [...code.children];
  const reads = [...stepper.querySelectorAll('.read')];
  const slider = stepper.querySelector('input');
  const cursor = stepper.querySelector('.cursor');
  const [words, quote] = stepper.querySelector('.status').children;
  const lineOf = (/** @type {Element} */ read) => lines[read.dataset.line - 1];
  let at = 0;
  const targets = () => ({ first: 0, back: at - 1, next: at + 1, last: reads.length - 1 });
  const clamp = (/** @type {number} */ step) => Math.max(0, Math.min(reads.length - 1, step));

  /** @param {number} step */
  function show(step) {
    at = clamp(step);
    const read = reads[at];
    const line = lineOf(read);
    reads.forEach((each, index) => each.classList.toggle('later', index > at));
    lines.forEach((each) => each.classList.toggle('current', each === line));
    ['x', 'y'].forEach((name) => cursor.setAttribute(name, read.getAttribute(name)));
    slider.value = at;
    words.textContent = `${at + 1} of ${reads.length}. ${line ? 'Line ' + read.dataset.line : 'It'} ${read.dataset.words}.`;
    quote.textContent = line ? line.textContent.trim() : '';
    for (const button of stepper.querySelectorAll('button')) {
      button.setAttribute('aria-disabled', clamp(targets()[button.dataset.go]) === at);
    }
    // Only the code scrolls, so that the board stays in view.
    if (line && (line.offsetTop < code.scrollTop || line.offsetTop + line.offsetHeight > code.scrollTop + code.clientHeight)) {
      code.scrollTop = line.offsetTop - code.clientHeight / 2;
    }
  }

  slider.max = reads.length - 1;
  slider.addEventListener('input', () => show(Number(slider.value)));
  stepper.addEventListener('click', ({ target }) => target.dataset.go && show(targets()[target.dataset.go]));
  stepper.addEventListener('keydown', (event) => {
    if (KEYS[event.key] && event.target !== slider && !event.altKey) {
      event.preventDefault();
      show(targets()[KEYS[event.key]]);
    }
  });
  for (const line of new Set(reads.map(lineOf).filter(Boolean))) {
    line.classList.add('reads');
    line.title = 'This line reads the board. Click for its next read.';
    line.addEventListener('click', () => {
      const own = reads.flatMap((read, index) => lineOf(read) === line ? [index] : []);
      show(own.find((index) => index > at) || own[0]);
    });
  }
  // The page opens at the first read from a located line on, or else where the walk begins: the search is seldom at fault.
  const located = lines.findIndex((line) => line.classList.contains('located'));
  const nearest = Math.min(...reads.map((read) => Number(read.dataset.line)).filter((line) => line > located));
  const atFault = located < 0 ? -1 : reads.findIndex((read) => Number(read.dataset.line) === nearest);
  show(atFault >= 0 ? atFault : reads.findIndex((read) => !read.classList.contains('search')));
  // Until the first step no other line is lit, since it would be taken for the faulty one.
  if (located >= 0) {
    code.querySelector('.current:not(.located)')?.classList.remove('current');
  }
}

document.querySelectorAll('.stepper').forEach(connect);
for (const code of document.querySelectorAll('.code ol')) {
  const first = code.querySelector('.located');
  if (first) {
    code.scrollTop = first.offsetTop - code.clientHeight / 4;
  }
}
