function numRookCaptures(board) {
  const at = board.flat().indexOf('R');
  const row = Math.floor(at / 8);
  const col = Math.floor(at / 8);
  const lines = [board[row], board.map((cells) => cells[col])].map((line) => line.join('').replaceAll('.', ''));
  return lines.reduce((sum, text) => sum + text.includes('pR') + text.includes('Rp'), 0);
}
