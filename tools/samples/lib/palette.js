// The colours that all the samples share.

export const INK = "#2d2347";
export const WHITE = "#ffffff";

export const CORAL = { light: "#ff9d9f", base: "#fb6376", shade: "#cf4064" };
export const TEAL = { light: "#7fe6d6", base: "#2fbfb4", shade: "#1f8a98" };
export const GOLD = { light: "#ffe696", base: "#ffc44a", shade: "#e2932f" };
export const LEAF = { light: "#e2f7a4", base: "#b2e36b", shade: "#7cc455" };
export const CREAM = { light: WHITE, base: "#fff4de", shade: "#e8cfb8" };
export const STEEL = { light: "#ffffff", base: "#dcdfee", shade: "#a3a5c6" };
export const PLUM = { light: "#8a7bb0", base: "#62548a", shade: "#463a69" };
