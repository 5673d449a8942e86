import { useMemo } from 'react';
import { encode } from 'uqr';

/** The capacity of the largest QR code. */
export const MAX_QR_BYTES = 2953;

/** Black on white in either theme, because some scanners read nothing else. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, outline } = useMemo(() => {
    const code = encode(text, { ecc: 'L', border: 4 });
    const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, outline: squares.join('') };
  }, [text]);
  return (
    <svg className="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={outline} />
    </svg>
  );
}
