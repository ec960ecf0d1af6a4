export { joinParts } from "./output.ts";
