export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const rounded = (number) => Number(number.toPrecision(3));

/** The milliseconds of one call: the median of 7 batches of at least 100 ms, after one to warm up. */
export function time(call) {
  const batch = () => {
    const began = performance.now();
    let calls = 0;
    do {
      call();
      calls++;
    } while (performance.now() - began < 100);
    return (performance.now() - began) / calls;
  };
  return median(Array.from({ length: 8 }, batch).slice(1));
}
