export const warningLine = (text: string): string => `lowwater: warning: ${text}`;

export const counted = (count: number, noun: string, zero = '0'): string =>
  `${count || zero} ${noun}${count === 1 ? '' : 's'}`;

export const kilobytes = ({ length }: Uint8Array): string => `${Math.ceil(length / 1000)} KB`;
