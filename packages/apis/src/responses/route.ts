export const ROUTE = /^\/responses$/;

export const PATH_END = /\/responses$/;
