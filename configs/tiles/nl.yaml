# Provisional, until 'gridmill tiles fit' writes this file.
format: 1
blanks: 2
letters:
  A: {count: 7, value: 1}
  B: {count: 2, value: 3}
  C: {count: 2, value: 4}
  D: {count: 4, value: 2}
  E: {count: 17, value: 1}
  F: {count: 2, value: 4}
  G: {count: 3, value: 3}
  H: {count: 2, value: 4}
  I: {count: 6, value: 1}
  J: {count: 2, value: 4}
  K: {count: 4, value: 2}
  L: {count: 5, value: 2}
  M: {count: 3, value: 3}
  N: {count: 7, value: 1}
  O: {count: 6, value: 1}
  P: {count: 3, value: 3}
  Q: {count: 1, value: 10}
  R: {count: 6, value: 1}
  S: {count: 5, value: 1}
  T: {count: 6, value: 1}
  U: {count: 3, value: 2}
  V: {count: 2, value: 4}
  W: {count: 2, value: 4}
  X: {count: 1, value: 8}
  Y: {count: 1, value: 7}
  Z: {count: 1, value: 5}
