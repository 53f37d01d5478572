// Passes events to the Editor, and shows what it returns. No rule of the game, and no notation, is known here.
/* eslint-env browser */
/* global openEditor */
'use strict';

const $ = (id) => document.getElementById(id);
const editor = openEditor($('board').dataset.rows);
const cursor = { row: 0, column: 0 };
const clamp = (value, most) => Math.max(0, Math.min(most, value));
let steps = 0;
let step = 0; // One past the last step is the whole picture.

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function say(message) {
  $('message').textContent = message;
}

/** After a change of board or rules. */
function showAll() {
  editor.setRules($('black').checked, $('any').checked, $('moves').checked, $('distinct').checked);
  $('answer').textContent = editor.answer();
  $('width').value = editor.width();
  $('height').value = editor.height();
  $('rays').replaceChildren(...editor.rays().split('\n').filter(Boolean).map((line) => {
    const [direction, words] = line.split('\t');
    const shown = element(words ? 'p' : 'h3', words ? '' : line);
    shown.append(...(words ? [element('b', direction), element('span', words)] : []));
    return shown;
  }));
  steps = editor.stepCount();
  if (steps === 0) {
    $('rays').append(element('h3', 'There is no rook of this side on the board.'));
  }
  showStep(steps + 1);
}

function showStep(number) {
  step = clamp(number, steps + 1);
  $('picture').innerHTML = editor.svg(step);
  const view = $('picture').firstElementChild.viewBox.baseVal;
  $('board').style.minWidth = `${view.width * 0.28}px`;
  $('board').style.maxWidth = `min(${view.width * 1.3}px, ${68 * view.width / view.height}vh)`;
  const fields = step > steps ? ['–', '–', editor.answer(), 'The walk is over. Press “Next step” to follow it from the start.']
    : step === 0 ? ['–', '–', '0', 'Each rook looks up, down, left and right, a square at a time.']
      : editor.step(step).split('\n');
  ['square', 'direction', 'count', 'words'].forEach((name, index) => {
    $('step-' + name).textContent = fields[index];
  });
  $('step-number').textContent = `${Math.min(step, steps)} of ${steps}`;
  Object.assign($('slider'), { max: steps + 1, value: step });
  ['first', 'back'].forEach((id) => $(id).setAttribute('aria-disabled', step === 0));
  $('last').setAttribute('aria-disabled', step > steps);
  moveCursor(cursor.row, cursor.column);
  keepInView($('picture').querySelector('.looking'));
}

/** Scrolls a large board, and never the page. */
function keepInView(mark) {
  const frame = $('scroller').getBoundingClientRect();
  const box = mark ? mark.getBoundingClientRect() : frame;
  const beyond = (near, far) => Math.min(0, box[near] - frame[near]) + Math.max(0, box[far] - frame[far]);
  $('scroller').scrollBy(2 * beyond('left', 'right'), 2 * beyond('top', 'bottom'));
}

function moveCursor(row, column) {
  cursor.row = clamp(row, editor.height() - 1);
  cursor.column = clamp(column, editor.width() - 1);
  const view = $('picture').firstElementChild.viewBox.baseVal;
  const size = $('picture').querySelector('.board').width.baseVal.value / editor.width();
  Object.assign($('cursor').style, {
    left: `${100 * (cursor.column * size - view.x) / view.width}%`,
    top: `${100 * (cursor.row * size - view.y) / view.height}%`,
    width: `${100 * size / view.width}%`,
    height: `${100 * size / view.height}%`,
  });
}

function place(letter = document.querySelector('[name=tool]:checked').value) {
  editor.toggle(cursor.row, cursor.column, letter);
  showAll();
}

function read(text) {
  say(editor.paste(text));
  const count = Math.min(editor.pastedCount(), 1000);
  $('pasted').replaceChildren(...Array.from({ length: count }, (_, i) => element('option', `Board ${i + 1} of ${editor.pastedCount()}`)));
  $('pasted').hidden = count < 2;
  $('name').hidden = $('name').hidden || count > 0;
  showAll();
}

async function copy(notation) {
  const text = editor.write(notation);
  if (text.startsWith('!')) {
    say('Not copied: ' + text.slice(1));
    return;
  }
  $('text').value = text;
  try {
    await navigator.clipboard.writeText(text);
    say('Copied.');
  } catch (refused) {
    $('text').select();
    say('The browser keeps the clipboard to itself. The text is selected, for you to copy.');
  }
}

$('board').addEventListener('click', (event) => {
  const box = $('picture').querySelector('.board').getBoundingClientRect();
  const row = Math.floor(editor.height() * (event.clientY - box.top) / box.height);
  const column = Math.floor(editor.width() * (event.clientX - box.left) / box.width);
  moveCursor(row, column);
  if (cursor.row === row && cursor.column === column) {
    place();
  }
});

$('board').addEventListener('keydown', (event) => {
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  const letter = /^[KQRBNP.]$/i.test(event.key) ? event.key : { Delete: '.', Backspace: '.' }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey || !(move || letter || event.key === ' ' || event.key === 'Enter')) {
    return;
  }
  event.preventDefault();
  if (move) {
    moveCursor(cursor.row + move[0], cursor.column + move[1]);
  } else {
    place(letter);
  }
  keepInView($('cursor'));
  $('square').textContent = editor.describe(cursor.row, cursor.column);
});

const on = (id, type, handler) => $(id).addEventListener(type, handler);
on('first', 'click', () => showStep(0));
on('back', 'click', () => showStep(step - 1));
on('forward', 'click', () => showStep(step > steps ? 1 : step + 1));
on('last', 'click', () => showStep(steps + 1));
on('slider', 'input', () => showStep(Number($('slider').value)));
on('rules', 'change', showAll);
on('read', 'click', () => read($('text').value));
on('text', 'input', (event) => event.inputType === 'insertFromPaste' && read($('text').value));
on('text', 'paste', () => $('text').select());
on('pasted', 'change', () => {
  editor.choose($('pasted').selectedIndex);
  showAll();
});
on('clear', 'click', () => {
  editor.clear();
  showAll();
});
on('save', 'click', () => {
  const href = URL.createObjectURL(new Blob([editor.svg(step)], { type: 'image/svg+xml' }));
  Object.assign(document.createElement('a'), { href, download: 'board.svg' }).click();
});
for (const side of ['width', 'height']) {
  on(side, 'change', () => {
    say(editor.resize(Number($('width').value), Number($('height').value)));
    showAll();
  });
}
for (const button of document.querySelectorAll('[data-example]')) {
  button.addEventListener('click', () => read(button.dataset.example));
}
for (const button of document.querySelectorAll('[data-copy]')) {
  button.addEventListener('click', () => copy(button.dataset.copy));
}
showAll();
