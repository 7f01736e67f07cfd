/** The name of the IndexedDB database. */
export const DATABASE = "spritescope";
