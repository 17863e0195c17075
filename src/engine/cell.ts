export const COLUMNS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;
export const ROWS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

export type Column = (typeof COLUMNS)[number];
export type Row = (typeof ROWS)[number];
export type Cell = `${Column}${Row}`;

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

export const formatCell = (column: Column, row: Row): Cell => `${column}${row}`;
export const columnOf = (cell: Cell): Column => cell[0] as Column;
export const rowOf = (cell: Cell): Row => Number(cell[1]) as Row;

export const columnsOf = (grid: Grid): Column[] => COLUMNS.slice(0, grid.columns);
export const rowsOf = (grid: Grid): Row[] => ROWS.slice(0, grid.rows);

/** Row by row, the order in which cards are laid. */
export function cellsOf(grid: Grid): Cell[] {
  const columns = columnsOf(grid);
  return rowsOf(grid).flatMap((row) => columns.map((column) => formatCell(column, row)));
}

export const ALL_CELLS: readonly Cell[] = cellsOf({ columns: COLUMNS.length, rows: ROWS.length });

export function isOnGrid(grid: Grid, cell: Cell): boolean {
  return COLUMNS.indexOf(columnOf(cell)) < grid.columns && rowOf(cell) <= grid.rows;
}

export function indexOf(grid: Grid, cell: Cell): number {
  return (rowOf(cell) - 1) * grid.columns + COLUMNS.indexOf(columnOf(cell));
}

/** Reads a typed cell. Spoken ones go through `hearing/`. */
export function parseCell(text: string): Cell | null {
  const name = text.trim().toUpperCase();
  return ALL_CELLS.find((cell) => cell === name) ?? null;
}
