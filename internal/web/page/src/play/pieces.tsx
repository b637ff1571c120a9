// A game of pieces, with the Pack editor's rules for laying and turning them.

import { useMemo } from "preact/hooks";
import { describe, frameOf, neighbors } from "../lattice";
import type { Cell, Piece, Placement } from "../model";
import { colorOfPiece } from "../pack/figures";
import { afterMoves, type Move, placedOver } from "../pack/laying";
import { Faces } from "../pack/likeness";
import { boardPlan, extent, shapePlan } from "../pack/plan";
import { type Pose, plain, posesOf } from "../pack/poses";
import { mostCopies, objection, turnOf } from "../pack/rules";
import { cropped } from "../pack/shapes";
import { Thumbnail } from "../pack/thumbnail";
import { cellKey, cellsOf, covered, keysOf } from "../picture";
import { PieceBoard, PiecePreview } from "./piece-board";
import type { Toy } from "./session";
import { copiesIn, type Held, type Table } from "./table";

const placeOf = (cells: readonly Cell[]) => cells.map(cellKey).sort().join(" ");

export function pieceTable({ puzzle }: Toy, alike: readonly (readonly string[])[]): Table {
  const plan = boardPlan(puzzle);
  const { lattice, stance } = plan;
  const { solid, balls } = describe(lattice);
  const { pieces = [] } = puzzle;
  const kinds = new Map(alike.flatMap((names) => names.map((name) => [name, names[0]])));
  const poses = (piece: Piece) => posesOf(lattice, piece, piece.turn ?? turnOf(puzzle));

  function Picture({ piece, pose, inLayers }: { piece: Piece; pose: Pose; inLayers?: boolean }) {
    const shape = useMemo(() => cropped(plain(lattice), pose.cells), [pose]);
    const color = colorOfPiece(piece, pieces.indexOf(piece));
    const asked = useMemo(() => (piece.on ? pose.cells.map(() => piece.on) : pose.colors), [pose]);
    if (solid && !balls && !inLayers) return <Faces frame={frameOf(lattice, shape)} cells={cellsOf(shape)} color={color} />;
    return (
      <span class="play-shape" style={{ "--cells": Math.max(...extent(shapePlan(lattice, shape, stance))) }}>
        <Thumbnail inLayers {...{ lattice, shape, color, stance, asked }} />
      </span>
    );
  }

  /** A piece that does not fit over the cell slips to where it fits over one beside it. */
  function landing(piece: Piece, pose: Pose, at: Cell, onBoard: readonly Placement[]) {
    const taken = keysOf(onBoard.flatMap(covered));
    const objectionTo = (cells: readonly Cell[]) =>
      cells.some((cell) => taken.has(cellKey(cell))) ? "would overlap a piece" : objection(puzzle, plan, piece, cells);
    const over = (cell: Cell) => placedOver(plan, pose, cell, objectionTo);
    const aimed = over(at);
    const place = aimed.objection
      ? (neighbors(plan, at)
          .map(over)
          .find((other) => !other.objection) ?? aimed)
      : aimed;
    return { placement: { piece: piece.name, cells: place.cells }, objection: place.objection };
  }

  function hold(piece: Piece, pose: Pose): Held {
    return {
      name: piece.name,
      label: `Piece ${piece.name}`,
      picture: <Picture piece={piece} pose={pose} />,
      closeUp: <Picture piece={piece} pose={pose} inLayers />,
      moves: () =>
        Object.entries(afterMoves(lattice, stance, poses(piece), pose)).flatMap(([move, to]) =>
          to && (solid || move !== "Tip") ? [{ move: move as Move, to: hold(piece, to) }] : [],
        ),
      landing: (at, onBoard) => landing(piece, pose, at, onBoard),
    };
  }

  return {
    noun: "piece",
    briefing: "The grey pieces are given. Fill the gap from the tray.",
    stock: pieces.map((piece) => ({
      name: piece.name,
      copies: mostCopies(puzzle, piece),
      take: () => hold(piece, poses(piece)[0] as Pose),
    })),
    lookOf: (placement) => `${placeOf(covered(placement))} ${kinds.get(placement.piece) ?? placement.piece}`,
    rivals(placement, onBoard) {
      const copiesLaid = copiesIn(onBoard);
      const left = pieces.filter((piece) => copiesLaid(piece.name) < mostCopies(puzzle, piece));
      return left.map(({ name }) => ({ ...placement, piece: name }));
    },
    lift(placement) {
      const [piece, cells] = [pieces.find(({ name }) => name === placement.piece), covered(placement)];
      const unlessThere = (other: readonly Cell[]) => (placeOf(other) === placeOf(cells) ? undefined : "lay elsewhere");
      const lying = piece && poses(piece).find((pose) => !placedOver(plan, pose, cells[0] as Cell, unlessThere).objection);
      return piece && lying && hold(piece, lying);
    },
    Board: (props) => <PieceBoard {...props} puzzle={puzzle} plan={plan} />,
    Preview: ({ given }) => <PiecePreview {...{ puzzle, plan, given }} />,
  };
}
