import type {
  ActionsView,
  LogEntry,
  MapView,
  SessionView,
  StreamedView,
} from "./generated/types.gen.js";

/** One step of a live game. A view that it leaves out has not changed. */
export interface Update {
  entries: LogEntry[];
  map?: MapView;
  actions?: ActionsView;
  session: SessionView;
  /** Where to resume, if that is past its last entry. */
  cursor?: number;
}

/** What a source of updates must know of the one that it is for. */
export interface Follower {
  readonly views: readonly StreamedView[];
  readonly cursor: number | undefined;
  readonly map: MapView | undefined;
  readonly actions: ActionsView | undefined;
}
