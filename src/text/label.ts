/** Stands in for a label that a game does not give: `topSpeed` becomes "Top speed". */
export const labelFor = (name: string): string =>
  name
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
