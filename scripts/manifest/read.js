/** The custom elements that a manifest declares. */
export const elementsOf = (manifest) => manifest.modules.flatMap((module) => module.declarations);
