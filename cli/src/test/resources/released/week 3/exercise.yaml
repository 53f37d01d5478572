# It has every key, and every kind of bound.
title: Every key
statement: Add the values of one row to those of the list, and then the lengths of the words that begin with the letter.
method: double total(int[][] grid, int row, int[] list, String[] words, char letter, double scale, boolean negates)
model: Model.java
inputs:
  grid: {length: 1..6, width: grid.length+1, values: -9..9}
  row: {values: 0..grid.length-1}
  list: {length: 0..row+2, values: [1, 5, 10, 20, 50, 100, 200], sorted: true, distinct: true}
  words: {length: 2, width: 1..4, letters: 'ab#'}
  letter: {letters: 'ab'}
  scale: {values: 0.5..2.5}
examples:
  - {grid: [[1, 2]], row: 0, list: [5, 10], words: [ab, 'b#'], letter: a, scale: 0.5, negates: true}
cases: cases.jsonl
