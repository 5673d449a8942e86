import { useState } from 'react';
import { Choices } from '../components/Choices.tsx';
import { Select } from '../components/Select.tsx';
import { Figure } from '../figures/Figure.tsx';
import { type Entry, QUANTITIES, type Quantity, QUANTITY_NAMES } from './entries.ts';
import { AXES, axesOf, type AxisName, comparisonPlot, scalingPlot } from './plots.ts';

const SCALES = [
  ['linear', 'Linear'],
  ['log', 'Log'],
] as const;

/** All series of a sweep together: lines along a number that varies, or bars if none does. */
export function SweepFigure({ entries, caption }: { entries: readonly Entry[]; caption: string | undefined }) {
  const [preferredAxis, setAxis] = useState<AxisName>('n');
  const [quantity, setQuantity] = useState<Quantity>('leader');
  const [log, setLog] = useState(false);
  const axes = axesOf(entries);
  const axis = axes.includes(preferredAxis) ? preferredAxis : axes[0];
  return (
    <Figure
      title={axis ? 'Scaling' : 'Comparison'}
      className="main-chart"
      caption={caption}
      plot={axis ? scalingPlot(entries, axis, quantity, log) : comparisonPlot(entries, quantity, log)}
      controls={
        <>
          <Select
            label="Show"
            options={QUANTITY_NAMES.map((name) => [name, QUANTITIES[name]])}
            value={quantity}
            onChange={setQuantity}
          />
          {axis && axes.length > 1 && (
            <Select label="Against" options={axes.map((name) => [name, AXES[name]])} value={axis} onChange={setAxis} />
          )}
          <Choices
            label="Scale"
            options={SCALES}
            chosen={[log ? 'log' : 'linear']}
            onChange={([scale]) => setLog(scale === 'log')}
          />
        </>
      }
    />
  );
}
