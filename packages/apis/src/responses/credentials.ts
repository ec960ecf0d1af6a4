import { ANY_API, TOOLS, type Secrets } from "../credentials.ts";

export const credentials: Secrets = { ...ANY_API, input: { tools: TOOLS }, output: { tools: TOOLS } };
