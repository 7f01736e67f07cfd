/** The folders in a gallery: the element's files, the tiles' pictures, and the mod's own files. */
export const FOLDERS = { player: "player", posters: "posters", sprites: "sprites" } as const;
