import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Part, Picture } from "../model";
import { cellsOf } from "../picture";
import { Swatch } from "./brush";
import { type Lego, nameOf, nextPart } from "./catalog";
import { OptionalNumber } from "./optional-number";
import { colorName, tintsOf } from "./tints";

interface Props {
  parts: readonly Part[];
  colors: readonly string[];
  lego: Lego;
  onChange: (parts: readonly Part[]) => void;
}

const pageRows = 30;
const mostColors = 256;

function PartShape({ shape, name }: { shape: Picture; name: string }) {
  const squares = cellsOf(shape).map(([x, y]) => `M${x} ${y}h1v1h-1z`);
  return (
    <span class="cover-shape">
      <svg viewBox={`0 0 ${shape.width} ${shape.height}`} aria-hidden="true">
        <path d={squares.join("")} />
      </svg>
      {name}
    </span>
  );
}

/** The table of sizes, with their prices, stock and colours. */
export function PartsTable({ parts, colors, lego, onChange }: Props) {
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
      <tr>
        {part.shape ? (
          <td colSpan={2}>
            <PartShape shape={part.shape} name={nameOf(part)} />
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

  /** A colour's name is too long for its column, so it heads each run of parts. */
  function heading({ color }: Part, index: number) {
    if (color === (index > first ? parts[index - 1]?.color : undefined)) return null;
    const names = color ? [...new Set([...colors, color])] : [];
    return (
      <tr>
        <th colSpan={6} scope="rowgroup">
          {color && <Swatch paint={tintsOf(names, lego.plate_colors)[names.indexOf(color)] ?? ""} />}{" "}
          {color ? colorName(color) : "Any colour"}
        </th>
      </tr>
    );
  }

  function addShaped(select: HTMLSelectElement) {
    const plate = lego.shaped_plates.find(({ name }) => name === select.value);
    select.value = "";
    if (plate) add(plate);
  }

  function add(part: Part) {
    setPage(Math.floor(parts.length / pageRows));
    onChange([...parts, part]);
  }

  return (
    <>
      <div class="cover-table">
        <table class="cover-parts" aria-label="Parts">
          <thead>
            <tr>
              <th colSpan={2}>Size</th>
              <th>Price</th>
              <th>Stock</th>
              <th colSpan={2}>Colour</th>
            </tr>
          </thead>
          <tbody>
            {parts.slice(first, first + pageRows).map((part, n) => (
              <Fragment key={first + n}>
                {heading(part, first + n)}
                {row(part, first + n)}
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <button type="button" onClick={() => add(nextPart(parts))}>
          Add a size
        </button>
        <select aria-label="Add a shaped plate" onChange={(event) => addShaped(event.currentTarget)}>
          <option value="">Add a shaped plate…</option>
          {lego.shaped_plates.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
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
