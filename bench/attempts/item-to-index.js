function place(numbers, wanted) {
  for (let i = 0; i < numbers.length; i++) {
    if (numbers[i] === wanted) {
      return numbers[i];
    }
  }
  return -1;
}
