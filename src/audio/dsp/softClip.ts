/** A sample beyond the knee is rounded off toward the ceiling. */
export function softClip(sample: number, { knee, ceiling }: { knee: number; ceiling: number }): number {
  const over = Math.abs(sample) - knee;
  const room = ceiling - knee;
  return over > 0 ? Math.sign(sample) * (knee + room * Math.tanh(over / room)) : sample;
}
