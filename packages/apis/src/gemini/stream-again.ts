import type { StreamAgain } from "../stream-again.ts";

/** Each event of Gemini's stream has the shape of a whole answer. */
export const streamAgain: StreamAgain = (response) => [{ data: response }];
