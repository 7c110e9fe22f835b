# Provisional, until 'gridmill tiles fit' writes this file.
format: 1
blanks: 2
letters:
  A: {count: 9, value: 1}
  B: {count: 2, value: 3}
  C: {count: 3, value: 3}
  D: {count: 4, value: 2}
  E: {count: 14, value: 1}
  F: {count: 2, value: 4}
  G: {count: 3, value: 3}
  H: {count: 3, value: 3}
  I: {count: 7, value: 1}
  J: {count: 1, value: 8}
  K: {count: 2, value: 4}
  L: {count: 4, value: 1}
  M: {count: 3, value: 3}
  N: {count: 5, value: 1}
  O: {count: 7, value: 1}
  P: {count: 3, value: 3}
  Q: {count: 1, value: 10}
  R: {count: 6, value: 1}
  S: {count: 7, value: 1}
  T: {count: 5, value: 1}
  U: {count: 4, value: 2}
  V: {count: 1, value: 5}
  W: {count: 2, value: 4}
  X: {count: 1, value: 7}
  Y: {count: 2, value: 3}
  Z: {count: 1, value: 7}
