// Azure's client puts the deployment in the path.
export const ROUTE = /^(\/deployments\/[^/]+)?\/chat\/completions$/;

export const PATH_END = /\/chat\/completions$/;
