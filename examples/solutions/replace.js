// Closes one gap in each line, and no more.

/** @param {string[][]} board */
function numRookCaptures(board) {
  const row = board.find((cells) => cells.includes('R'));
  const lines = [row, board.map((cells) => cells[row.indexOf('R')])].map((line) => line.join('').replace('.', ''));
  return lines.reduce((sum, line) => sum + line.includes('pR') + line.includes('Rp'), 0);
}
