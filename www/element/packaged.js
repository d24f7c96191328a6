/** Imports the package's own roller, by a path that a bundler can follow. */
export const importRoller = () => import("./roller/roller.js");
