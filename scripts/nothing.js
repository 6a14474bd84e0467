// Stands in for a Node module in the browser build.
export {};
