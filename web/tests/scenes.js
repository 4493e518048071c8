// Scenes that no problem has to make, and a board to show them on.

export const piece = (id, at, shape, role, more = {}) => ({
  id,
  at,
  shape,
  role,
  label: "",
  heading: 0,
  body: [],
  via: [],
  faint: false,
  pulse: false,
  ...more,
});

/** A scene as internal/wire writes it. */
export const scene = (rows, cols, more = {}) => ({
  run: 1,
  index: 0,
  rows,
  cols,
  below: 0,
  turn: 0,
  focus: [],
  follow: false,
  fills: [],
  lines: [],
  pieces: [],
  labels: [],
  exits: [],
  ...more,
});
