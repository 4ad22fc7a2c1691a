export * from "./chore.js";
export * from "./lights.js";
export * from "./link.js";
export * from "./log.js";
