/**
 * An error in the shape that the engine's have.
 * @param {string} code
 * @param {string} path
 * @param {string} message
 */
export const splatterError = (code, path, message) => Object.assign(new Error(message), { code, path });
