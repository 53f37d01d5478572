function numRookCaptures(board) {
  let row, col;
  for (row = 0; row < 8; row++) {
    for (col = 0; col < 8; col++) {
      if (board[row][col] === 'R') break;
    }
  }
  const lines = [board[row], board.map((cells) => cells[col])].map((line) => line.join('').replaceAll('.', ''));
  return lines.reduce((sum, text) => sum + text.includes('pR') + text.includes('Rp'), 0);
}
