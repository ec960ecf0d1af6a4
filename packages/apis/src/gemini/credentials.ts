import { ANY_API, type Secrets } from "../credentials.ts";

export const credentials: Secrets = {
  ...ANY_API,
  tools: {
    mcpServers: { streamableHttpTransport: { headers: true } },
    retrieval: { externalApi: { apiAuth: true, authConfig: true } },
    googleMaps: { authConfig: true },
    parallelAiSearch: { apiKey: true },
  },
};
