export const ROUTE = /^\/messages$/;

export const PATH_END = /\/v1\/messages$/;
