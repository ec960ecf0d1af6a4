import { ANY_API, type Secrets } from "../credentials.ts";

export const credentials: Secrets = {
  ...ANY_API,
  // Azure OpenAI's own data sources.
  data_sources: { parameters: { authentication: true, embedding_dependency: { authentication: true } } },
};
