/**
 * The `random` that `sample` is given: Doty-Humphrey's SFC32, from a seed in two halves.
 * @param {number} low
 * @param {number} high
 */
export function randomStream(low, high) {
  let [a, b, c, counter] = [0, low | 0, high | 0, 1];
  const next = () => {
    const sum = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  // Its first numbers follow the seed too closely.
  for (let round = 0; round < 12; round++) next();
  return next;
}
