import type { Catalog } from "../model";
import type { ViewProps } from "../view";
import type { Lego } from "./catalog";

export interface PanelProps extends ViewProps {
  /** The puzzle's, or the usual one. */
  readonly catalog: Catalog;
  readonly lego: Lego;
}
