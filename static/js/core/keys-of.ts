/** This is `Object.keys` for a table whose keys are all in its type. */
export const keysOf = <Table extends object>(table: Table) =>
  Object.keys(table).filter((key): key is keyof Table & string => key in table);
