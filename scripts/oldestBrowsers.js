// The first versions with both popovers and `align-content` on blocks, which are the newest features that the page
// needs. index.html tests for those two, and it and the README name these versions.
export const OLDEST = { chrome: '123', edge: '123', firefox: '125', safari: '17.4', ios: '17.4' };
