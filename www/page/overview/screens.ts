// Import this on demand: the first screen needs none of it.

import "./overview.css";

export { DocumentScreen } from "./DocumentScreen";
export { Overview } from "./Overview";
export { Unverified } from "./Unverified";
