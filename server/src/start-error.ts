/** Something that the organiser must mend before the server can start. It is shown without a stack. */
export class StartError extends Error {}
