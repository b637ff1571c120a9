import { useRef } from "preact/hooks";
import type { Catalog } from "../model";
import type { ViewProps } from "../view";
import type { Lego } from "./catalog";

export interface PanelProps extends ViewProps {
  /** The puzzle's, or the usual one. */
  readonly catalog: Catalog;
  readonly lego: Lego;
}

/** For a task that ends later, since the puzzle may be edited while a file is on its way. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
