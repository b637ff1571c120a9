import { useState } from "preact/hooks";
import type { Part, Picture } from "../model";
import { cellsOf } from "../picture";
import { nextPart } from "./catalog";
import { OptionalNumber } from "./optional-number";
import { colorName } from "./tints";

interface Props {
  parts: readonly Part[];
  colors: readonly string[];
  onChange: (parts: readonly Part[]) => void;
}

const pageRows = 30;
const mostColors = 256;

function PartShape({ shape, name }: { shape: Picture; name: string }) {
  const squares = cellsOf(shape).map(([x, y]) => `M${x} ${y}h1v1h-1z`);
  return (
    <svg class="cover-shape" viewBox={`0 0 ${shape.width} ${shape.height}`} role="img">
      <title>{name}</title>
      <path d={squares.join("")} />
    </svg>
  );
}

/** The table of sizes, with their prices, stock and colours. */
export function PartsTable({ parts, colors, onChange }: Props) {
  const [wanted, setPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(parts.length / pageRows) - 1);
  const page = Math.min(wanted, lastPage);
  const first = page * pageRows;

  function row(part: Part, index: number) {
    const change = (fields: Partial<Part>) => onChange(parts.with(index, { ...part, ...fields }));
    // A maker's number belongs to one size.
    const resize = (size: Partial<Part>) => change({ ...size, number: undefined });
    const of = `of part ${index + 1}`;
    const choices = new Set([...colors.slice(0, mostColors), ...(part.color ? [part.color] : [])]);
    return (
      <tr key={index}>
        {part.shape ? (
          <td colSpan={2}>
            <PartShape shape={part.shape} name={part.name ?? `Shape ${of}`} />
          </td>
        ) : (
          <>
            <td>
              <OptionalNumber
                label={`Width ${of}`}
                value={part.width}
                otherwise="1"
                min={1}
                onChange={(width = 1) => resize({ width })}
              />
            </td>
            <td>
              <OptionalNumber
                label={`Height ${of}`}
                value={part.height}
                otherwise="1"
                min={1}
                onChange={(height = 1) => resize({ height })}
              />
            </td>
          </>
        )}
        <td>
          <OptionalNumber
            label={`Price ${of}`}
            value={part.cost}
            otherwise="1"
            min={0}
            fractions
            onChange={(cost) => change({ cost })}
          />
        </td>
        <td>
          <OptionalNumber
            label={`Stock ${of}`}
            value={part.stock}
            otherwise="any"
            min={0}
            onChange={(stock) => change({ stock })}
          />
        </td>
        <td>
          <select
            aria-label={`Colour ${of}`}
            value={part.color ?? ""}
            onChange={(event) => change({ color: event.currentTarget.value || undefined })}
          >
            <option value="">any</option>
            {[...choices].map((color) => (
              <option key={color} value={color}>
                {colorName(color)}
              </option>
            ))}
          </select>
        </td>
        <td>
          <button
            type="button"
            aria-label={`Remove part ${index + 1}`}
            disabled={parts.length === 1}
            onClick={() => onChange(parts.toSpliced(index, 1))}
          >
            ×
          </button>
        </td>
      </tr>
    );
  }

  function add() {
    setPage(Math.floor(parts.length / pageRows));
    onChange([...parts, nextPart(parts)]);
  }

  return (
    <>
      <table class="cover-parts" aria-label="Parts">
        <thead>
          <tr>
            <th colSpan={2}>Size</th>
            <th>Price</th>
            <th>Stock</th>
            <th colSpan={2}>Colour</th>
          </tr>
        </thead>
        <tbody>{parts.slice(first, first + pageRows).map((part, n) => row(part, first + n))}</tbody>
      </table>
      <div class="row">
        <button type="button" onClick={add}>
          Add a size
        </button>
        {lastPage > 0 && (
          <>
            <button type="button" disabled={page === 0} onClick={() => setPage(page - 1)}>
              Earlier
            </button>
            <button type="button" disabled={page === lastPage} onClick={() => setPage(page + 1)}>
              Later
            </button>
          </>
        )}
      </div>
    </>
  );
}
