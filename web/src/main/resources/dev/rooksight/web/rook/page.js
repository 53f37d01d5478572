// Passes events to the Editor, and shows what it returns. No rule of the game, and no notation, is known here.
/* eslint-env browser */
/* global handlePointer, ignoreFallThrough, openEditor, Picture */
'use strict';

const $ = (id) => document.getElementById(id);
const on = (id, type, handler) => $(id).addEventListener(type, handler);
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

const pristine = document.documentElement.cloneNode(true);
const own = document.body.dataset.address;
let editor = openEditor(own);
const picture = new Picture($('scroller'));

/** The whole picture, before any step. One past the last step is the whole picture too. */
const OVERVIEW = -1;
let step = OVERVIEW;
let steps = 0;

/** On a page that asks, the address whose answer has been given away. */
let revealed = '';
const isAsking = () => document.body.dataset.asks === 'true' && revealed !== editor.address();
const svg = () => isAsking() ? editor.questionSvg() : editor.svg(step === OVERVIEW ? steps + 1 : step);

/** What the box held when it was last read or copied. If it holds anything else, the user has typed into it. */
let lastRead = '';

/** The same, but nothing after an error: a text that needs fixing is still the user's work, and copying keeps it. */
let settled = '';

/** The last text that was pasted into the box, and the typed text that it was added to. */
let pasted = { text: '', into: '' };

const LINK = /^\s*\S*#board=\S*\s*$/;

/** @typedef {{kind: '' | 'warning' | 'error', text: string}} Notice */
const NO_NOTICE = { kind: '', text: '' };

/** @param {Notice} notice */
function say({ kind, text }) {
  Object.assign($('notice'), { hidden: !text, className: kind });
  $('message').setAttribute('role', kind ? 'alert' : 'status');
  // Indented lines show the notations, and a grid is only a grid if its columns line up.
  const parts = text.split(/((?:^ {2}.*\n?)+)/m);
  $('message').replaceChildren(...parts.map((part, index) => index % 2 ? element('code', part) : part));
}

/** After a change of board or rules. Every control is set from the editor, so none can disagree with the board. */
function show(notice = NO_NOTICE) {
  say(notice);
  const [board, ...rules] = editor.address().split('&');
  for (const input of $('rules').elements) {
    input.checked = input === $('captures') || rules.includes(input.value);
  }
  $('name').hidden = board !== own.split('&')[0];
  document.title = 'Rooksight ' + ($('name').hidden ? '' : $('name').textContent);
  $('width').value = editor.width();
  $('height').value = editor.height();
  $('undo').setAttribute('aria-disabled', !editor.canMove(-1));
  $('redo').setAttribute('aria-disabled', !editor.canMove(1));
  const count = editor.boardCount();
  $('pasted').replaceChildren(...Array.from({ length: Math.min(count, 1000) }, (_, i) => element('option', `Board ${i + 1} of ${count}`)));
  Object.assign($('pasted'), { hidden: count < 2, selectedIndex: editor.boardIndex() });
  showAnswer();
}

function showAnswer(remark = '') {
  const asking = isAsking();
  $('asking').hidden = !asking;
  document.querySelectorAll('.telling').forEach((part) => part.toggleAttribute('hidden', asking));
  $('question').textContent = editor.question();
  $('guess').value = '';
  $('guessed').textContent = remark;
  $('answer').textContent = asking ? '' : editor.answer();
  const rays = asking ? '' : editor.rays() || 'There is no rook of this side on the board.';
  $('rays').replaceChildren(...rays.split('\n').filter(Boolean).map((line) => {
    const [direction, words] = line.split('\t');
    const shown = element(words ? 'p' : 'h3', words ? '' : line);
    shown.append(...(words ? [element('b', direction), element('span', words)] : []));
    return shown;
  }));
  steps = asking ? 0 : editor.stepCount();
  showStep(OVERVIEW);
}

function showStep(number) {
  step = Math.min(number, steps + 1);
  picture.draw(svg(), editor.width(), editor.height());
  const fields = step > steps ? ['–', '–', editor.answer(), 'The walk is over.']
    : step > 0 ? editor.step(step).split('\n')
      : ['–', '–', '–', steps > 0 ? 'Press “Next step” to follow the rook, one square at a time.' : 'Place a rook to begin.'];
  ['square', 'direction', 'count', 'words'].forEach((name, index) => {
    $('step-' + name).textContent = fields[index];
  });
  $('step-number').textContent = `${Math.max(0, Math.min(step, steps))} of ${steps}`;
  Object.assign($('slider'), { max: steps + 1, value: Math.max(0, step) });
  $('first').setAttribute('aria-disabled', step === 0);
  $('back').setAttribute('aria-disabled', step <= 0);
  $('last').setAttribute('aria-disabled', step > steps);
}

/**
 * Makes a change, which may return a notice, and keeps the result in the address.
 * @param {() => Notice | void} edit
 * @param {boolean} isNewBoard whether Back should return to the board before it. For each edit that would be tiresome
 */
function change(edit, isNewBoard = false) {
  const before = editor.address();
  const notice = edit();
  if (editor.address() !== before) {
    history[isNewBoard ? 'pushState' : 'replaceState'](null, '', link());
  }
  show(notice);
}

const link = () => location.href.split('#')[0] + '#' + editor.address();

/** Goes to the address of a link, and returns why not, or nothing. */
function openAddress(url = location.href) {
  let address = url.replace(/^[^#]*#?/, '') || own;
  try {
    address = decodeURIComponent(address);
  } catch (malformed) {
    // The editor will say what is wrong with it.
  }
  return editor.returnTo(address);
}

function place(letter = document.querySelector('[name=tool]:checked').value) {
  change(() => editor.toggle(picture.row, picture.column, letter));
}

/** Reads the box's text, or only a part of it. */
function read(text = $('text').value) {
  change(() => LINK.test(text) ? openAddress(text.trim()) : editor.paste(text), true);
  lastRead = $('text').value;
  settled = $('notice').className === 'error' ? '' : lastRead;
}

function reveal(remark) {
  revealed = editor.address();
  showAnswer(remark);
  $('forward').focus({ preventScroll: true });
  $('stepper').scrollIntoView({ block: 'nearest' });
}

async function copy(text, remark = '') {
  // The box shows what was copied, unless that would wipe out someone's typing.
  if ($('text').value === settled || $('text').value === '') {
    $('text').value = lastRead = settled = text;
  }
  try {
    await navigator.clipboard.writeText(text);
    say({ kind: '', text: 'Copied.' + remark });
  } catch (refused) {
    say({ kind: 'warning', text: `Warning: the browser keeps the clipboard to itself. Copy it from here:\n${text}${remark}` });
  }
}

function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** This page as it was loaded, but for what speaks of the old board. */
function savedPage() {
  const page = pristine.cloneNode(true);
  page.querySelector('body').dataset.address = editor.address();
  if (editor.address() !== own) {
    page.querySelectorAll('#name, #words').forEach((part) => part.replaceChildren());
    page.querySelector('title').textContent = 'Rooksight';
  }
  return '<!DOCTYPE html>\n' + page.outerHTML;
}

ignoreFallThrough();
handlePointer($('board'), picture, place, (from, to) => change(() => editor.movePiece(...from, ...to)));
on('board', 'keydown', (event) => {
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  const letter = /^[KQRBNP.]$/i.test(event.key) ? event.key : { Delete: '.', Backspace: '.' }[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey || !(move || letter || event.key === ' ' || event.key === 'Enter')) {
    return;
  }
  event.preventDefault();
  if (move) {
    picture.moveCursor(picture.row + move[0], picture.column + move[1]);
  } else if (!event.repeat) {
    place(letter);
  }
  picture.keepInView($('cursor'));
  $('square').textContent = editor.describe(picture.row, picture.column);
});

// What is being typed is undone before the board is.
addEventListener('keydown', (event) => {
  const changes = { z: event.shiftKey ? 1 : -1, y: 1 }[String(event.key).toLowerCase()];
  const { id, value } = event.target;
  const untouched = { text: settled, guess: '', width: String(editor.width()), height: String(editor.height()) }[id];
  const typing = untouched !== undefined && value !== untouched;
  if (changes && (event.ctrlKey || event.metaKey) && !event.altKey && !(typing && id === 'text')) {
    event.preventDefault();
    change(() => editor.move(typing ? 0 : changes));
  }
});
on('undo', 'click', () => change(() => editor.move(-1)));
on('redo', 'click', () => change(() => editor.move(1)));
for (const side of ['width', 'height']) {
  on(side, 'change', () => change(() => editor.resize(Number($('width').value), Number($('height').value))));
  // The browser's own undo runs on from the box into the other fields.
  on(side, 'beforeinput', (event) => event.inputType.startsWith('history') && event.preventDefault());
}
on('clear', 'click', () => change(() => editor.clear()));
on('rules', 'change', () => change(() => editor.setRules($('black').checked, $('any').checked, $('moves').checked, $('distinct').checked)));
on('rules', 'submit', (event) => event.preventDefault());
for (const button of document.querySelectorAll('[data-example]')) {
  button.addEventListener('click', () => change(() => editor.open(button.dataset.example), true));
}

on('first', 'click', () => showStep(0));
on('back', 'click', () => step > 0 && showStep(step - 1));
on('forward', 'click', () => showStep(step > steps || step === OVERVIEW ? 1 : step + 1));
on('last', 'click', () => showStep(steps + 1));
on('slider', 'input', () => showStep(Number($('slider').value)));
on('stepper', 'keydown', (event) => {
  if (['Home', 'End'].includes(event.key) && !event.ctrlKey) {
    event.preventDefault();
    showStep(event.key === 'Home' ? 0 : steps + 1);
  }
});
on('reveal', 'click', () => reveal(''));
on('asking', 'submit', (event) => {
  event.preventDefault();
  const guess = $('guess').valueAsNumber;
  reveal(guess === editor.count() ? `Yes, ${guess} is right.` : `No, it is not ${guess}. Follow the walk to see why.`);
});

on('read', 'click', () => read());
// A paste replaces the text, unless it is part of editing that text. Then it goes where the caret is.
on('text', 'paste', (event) => {
  const { target } = event;
  const { value, selectionStart, selectionEnd } = target;
  const text = event.clipboardData.getData('text');
  pasted = { text, into: '' };
  if (editor.isRow(text.trim())) {
    event.preventDefault();
    document.execCommand('insertText', false, editor.fittedRow(text, value.slice(0, selectionStart), value.slice(selectionEnd)));
    read();
    return;
  } else if (selectionStart < selectionEnd) {
    return;
  } else if (value === lastRead) {
    target.select();
    return;
  }
  pasted.into = value;
  // A board on a new line at the end is another board, and only a blank line keeps two grids apart.
  const isNewLastLine = /\S[^\S\n]*\n[^\S\n]*$/.test(value) && value.slice(selectionEnd).trim() === '';
  if (isNewLastLine && editor.holdsBoard(value) && editor.holdsBoard(text)) {
    target.value += '\n';
  }
});
on('text', 'input', ({ target, inputType }) => {
  if (inputType === 'insertFromPaste') {
    // If the box still starts with the board that it had, that board is no result of this paste.
    read(editor.haveSameBoard(pasted.into, target.value) ? pasted.text : target.value);
  }
});
on('pasted', 'change', () => change(() => editor.choose($('pasted').selectedIndex)));
for (const button of document.querySelectorAll('[data-copy]')) {
  button.addEventListener('click', () => {
    const written = editor.write(button.dataset.copy);
    return written.kind === 'error' ? say(written) : copy(written.text);
  });
}
on('link', 'click', () => copy(link(), location.protocol === 'file:' ? '\nThis link works only on this computer. To send the board, use “Save page”.' : ''));
on('save-page', 'click', () => download('board.html', 'text/html', savedPage()));
on('save', 'click', () => download('board.svg', 'image/svg+xml', svg()));
// A warning or an error stays until its button is pressed, so that its text can be selected.
on('notice', 'click', ({ target }) => (target === $('dismiss') || $('notice').className === '') && say(NO_NOTICE));

addEventListener('hashchange', () => show(openAddress()));
const complaint = openAddress();
// The history begins at the link's board, and not at the file's.
editor = openEditor(editor.address());
show(complaint);
