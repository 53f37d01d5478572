function encode(text) {
  let coded = '';
  let run = 1;
  for (let i = 1; i < text.length; i++) {
    if (text[i] === text[i - 1]) {
      run++;
    } else {
      coded += text[i - 1] + run;
      run = 1;
    }
  }
  return coded + text[text.length - 1] + run;
}
